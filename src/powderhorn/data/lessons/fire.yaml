# A lesson: going into a house, its windows and floors, and torches.
format: 1
name: {en: Buildings and fire, ru: Здания и огонь}
summary:
  en: Man a house's windows, and burn the enemy's store.
  ru: Займите окна дома и сожгите вражеский склад.
briefing:
  en: >-
    Send the militia upstairs and to the windows: only those at an opening can
    shoot, or be shot at. Muskets can't hurt a building, so the rangers must walk up to the store with their torches.
  ru: >-
    Отправьте ополченцев наверх и к окнам: стрелять могут только
    те, кто стоит у проёма, и только по ним можно стрелять. Мушкеты зданию не страшны, так что рейнджерам придётся
    подойти к складу с факелами.
turns: 5
table: [24, 24]
terrain:
  - {kind: woods, area: [[15, 14], [19, 12.5], [24, 13], [24, 22], [17, 22], [14.5, 18]]}
  - {kind: fence, line: [[2, 8], [9, 8]]}
buildings:
  - id: house
    name: {en: House, ru: Дом}
    rect: [4, 15, 5, 5]
    levels: 2
    openings:
      - {kind: door, at: [6.5, 20]}
      - {kind: window, at: [6.5, 15]}
      - {kind: window, at: [5.3, 15], level: 1}
      - {kind: window, at: [7.7, 15], level: 1}
  - id: store
    name: {en: Store, ru: Склад}
    rect: [15, 3, 4, 4]
    openings: [{kind: door, at: [15, 5]}]
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing: {en: Burn the store to the ground within five turns., ru: Сожгите склад дотла за пять ходов.}
    objective: {kind: raid, buildings: [store]}
    units:
      - {id: rangers, name: {en: Rangers, ru: Рейнджеры}, profile: rangers, figures: 6, gear: [torches], row: [[16, 17], [21.5, 17]]}
      - {id: militia, name: {en: Militia, ru: Ополченцы}, profile: militia, figures: 4, row: [[4.8, 18.5], [8.2, 18.5]]}
  - id: french
    name: {en: French, ru: Французы}
    briefing: {en: Keep the winter's flour from the fire., ru: Уберегите от огня зимний запас муки.}
    objective: deny
    units:
      - {id: guard, name: {en: Guard, ru: Караул}, profile: militia, figures: 4, row: [[3.5, 7.3], [7, 7.3]]}
