# Hidden markers and fire: the defenders do not know which of the shadows in the woods are real.
format: 1
name: {en: Two cabins, ru: Две хижины}
summary:
  en: Abenaki warriors come unseen through the forest to burn two cabins built on their land.
  ru: Воины абенаки незаметно подходят лесом, чтобы сжечь две хижины, поставленные на их земле.
briefing:
  en: >-
    The upper Connecticut valley, in the 1750s. Settlers have cleared a meadow that the Abenaki never gave up.
    The families have gone down to the fort; their militia and a company of rangers have stayed. The attackers
    start as hidden markers, and one marker in three is a dummy.
  ru: >-
    Верховья Коннектикута, 1750-е годы. Поселенцы расчистили луг, который абенаки никому не уступали. Семьи ушли
    в форт, остались ополченцы и рота рейнджеров. Нападающие начинают игру скрытыми маркерами, и каждый третий
    маркер — ложный.
turns: 3
table: [40, 40]
options: {hidden_movement: true}
terrain:
  - {kind: stream, line: [[41, 25], [35, 27], [32, 32], [31.5, 36], [29, 41]], width: 1.5}
  - {kind: road, line: [[20, 25], [19, 30], [20.5, 35], [19.5, 41]], width: 2}
  - {kind: woods, area: [[0, 0], [40, 0], [40, 13], [36, 12.5], [33, 9.5], [28, 10.5], [24, 8], [19, 9.5], [14, 8], [9.5, 10.5], [5, 10], [0, 12]]}
  - {kind: woods, area: [[0, 15], [3.5, 14.5], [5.5, 18], [4.5, 23], [6.5, 28], [5, 33], [8, 37], [7.5, 40], [0, 40]]}
  - {kind: woods, area: [[40, 30], [36.5, 31.5], [35, 36], [33.5, 40], [40, 40]]}
  - {kind: crops, area: [[23.5, 13], [31, 13.5], [31.5, 17.5], [24, 17]]}
  - {kind: fence, line: [[22.5, 14], [22.8, 18.2], [32.5, 18.8], [32.3, 14]]}
  - {kind: fence, line: [[9, 23], [9.5, 18], [18.5, 17.5]]}
  - {kind: bushes, area: [[18, 13.5], [17.5, 14], [15, 14], [13.5, 14], [12.5, 13], [13, 11.5], [15, 11.5], [16.5, 12]]}
  - {kind: rocks, area: [[38.5, 19], [38, 21.5], [36.5, 22], [35, 21], [34, 19], [34.5, 18], [37, 17], [38, 17.5]]}
  - {kind: orchard, area: [[16.5, 33.5], [15.5, 35], [13, 35.5], [10.5, 35], [9, 33.5], [10.5, 31], [12.5, 30.5], [15.5, 31.5]]}
  - {name: {en: Woodpile, ru: Поленница}, kind: crates, line: [[19, 21.5], [22, 21.8]]}
  - {kind: cart, line: [[23, 31], [25.5, 32]]}
buildings:
  - id: west-cabin
    name: {en: West cabin, ru: Западная хижина}
    rect: [11.5, 22, 5, 4]
    openings:
      - {kind: door, at: [14, 26], open: false}
      - {kind: window, at: [13, 22]}
      - {kind: window, at: [15, 22]}
      - {kind: window, at: [11.5, 24]}
      - {kind: window, at: [16.5, 24]}
  - id: east-cabin
    name: {en: East cabin, ru: Восточная хижина}
    rect: [24.5, 23, 5, 4]
    material: reinforced
    turn: 8
    openings:
      - {kind: door, at: [27, 27], open: false}
      - {kind: window, at: [26, 23]}
      - {kind: window, at: [28, 23]}
      - {kind: window, at: [24.5, 25]}
      - {kind: window, at: [29.5, 25]}
sides:
  - id: settlers
    name: {en: New Englanders, ru: Колонисты}
    briefing:
      en: >-
        These cabins are all that your people own. At the end of turn three at least one must stand, with no enemy band
        of three or more within 4″ of it. The militia are safest at the windows; the rangers must find out which
        markers are real before the torches reach the walls.
      ru: >-
        Эти хижины — всё, что есть у ваших людей. К концу третьего хода хотя бы одна должна стоять, и в 4″ от неё не
        должно быть вражеского отряда из трёх и более фигур. Ополченцам безопаснее у окон; рейнджерам надо выяснить,
        какие маркеры настоящие, пока факелы не дошли до стен.
    edge: south
    objective: defence
    deploy: [8, 18, 26, 14]
    units:
      - {id: first-militia, name: {en: First militia, ru: Первые ополченцы}, profile: militia, figures: 5}
      - {id: second-militia, name: {en: Second militia, ru: Вторые ополченцы}, profile: militia, figures: 5}
      - {id: first-rangers, name: {en: First rangers, ru: Первые рейнджеры}, profile: rangers, figures: 6, hidden: false}
      - {id: second-rangers, name: {en: Second rangers, ru: Вторые рейнджеры}, profile: rangers, figures: 6, hidden: false}
      - {id: captain, name: {en: Ranger captain, ru: Капитан рейнджеров}, profile: officer, type: irregular, move: 6}
      - {id: sergeant, name: {en: Militia officer, ru: Офицер ополчения}, profile: officer, type: militia}
  - id: abenaki
    name: {en: Abenaki, ru: Абенаки}
    briefing:
      en: >-
        Your councils have warned the English to build no farther up the river, and they have built. This is your own
        war, whatever the French hope from it. Burn both cabins to the ground within three turns; the east one, half stone,
        takes longer. Stay hidden as long
        as you can, and let the dummies draw the rangers away.
      ru: >-
        Ваши советы предупреждали англичан: выше по реке не строиться. Они построились. Это ваша собственная война,
        чего бы ни ждали от неё французы. Сожгите обе хижины дотла за три хода; с восточной, наполовину
        каменной, возни больше. Оставайтесь скрытыми как можно
        дольше, и пусть ложные маркеры уводят рейнджеров в сторону.
    edge: north
    objective: raid
    deploy: [0, 0, 40, 3]
    units:
      - {id: first-band, name: {en: First band, ru: Первый отряд}, profile: warriors, figures: 5, gear: [torches]}
      - {id: second-band, name: {en: Second band, ru: Второй отряд}, profile: warriors, figures: 5, gear: [torches]}
      - {id: third-band, name: {en: Third band, ru: Третий отряд}, profile: warriors, figures: 5, gear: [torches]}
      - {id: fourth-band, name: {en: Fourth band, ru: Четвёртый отряд}, profile: warriors, figures: 5, gear: [torches]}
      - {id: elder-chief, name: {en: Elder chief, ru: Старший вождь}, profile: chief, gear: [torches]}
      - {id: younger-chief, name: {en: Younger chief, ru: Младший вождь}, profile: chief, gear: [torches]}
