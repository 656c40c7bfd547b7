# A lesson: hidden movement, dummies and spotting.
format: 1
name: {en: Hidden markers, ru: Скрытые маркеры}
summary:
  en: Creep through the woods, and find out which marker is real.
  ru: Прокрадитесь лесом и выясните, какой маркер настоящий.
briefing:
  en: >-
    Scouts begin as markers, and each side has a dummy too. A marker stays hidden until it fires, charges or is spotted.
    Send your dummy one way and your rangers another. A marker spots nothing itself, so reveal a unit to look about.
  ru: >-
    Разведчики начинают бой маркерами, и у каждой стороны есть ещё ложный маркер. Маркер скрыт, пока не выстрелит, не
    бросится в атаку или не будет замечен. Ведите ложный маркер в одну сторону, а рейнджеров в другую. Сам маркер никого
    не замечает: чтобы осмотреться, раскройте отряд.
turns: 4
table: [30, 30]
options: {hidden_movement: true}
terrain:
  - {kind: woods, area: [[0, 18], [8, 17], [15, 20], [22, 17], [30, 18], [30, 30], [0, 30]]}
  - {kind: woods, area: [[0, 0], [30, 0], [30, 11], [22, 12.5], [15, 9.5], [8, 12.5], [0, 11]]}
  - {kind: stream, line: [[-1, 15.5], [9, 14.5], [20, 15.5], [31, 14.5]], width: 1}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing: {en: Find the enemy's scouts and drive them from the stream., ru: Найдите вражеских разведчиков и отгоните их от ручья.}
    objective: engagement
    deploy: [0, 25, 30, 5]
    units:
      - {id: first, name: {en: First rangers, ru: Первые рейнджеры}, profile: rangers, figures: 6}
      - {id: second, name: {en: Second rangers, ru: Вторые рейнджеры}, profile: rangers, figures: 6}
  - id: french
    name: {en: French, ru: Французы}
    briefing: {en: Keep the rangers from the path to your farms., ru: Не пустите рейнджеров к тропе на ваши фермы.}
    objective: engagement
    deploy: [0, 0, 30, 5]
    units:
      - {id: hunters, name: {en: Hunters, ru: Охотники}, profile: canadians, figures: 3}
      - {id: trappers, name: {en: Trappers, ru: Трапперы}, profile: canadians, figures: 3}
