# A fight from house to house, with grenadiers. In the campaign, the musters take the place of these units.
format: 1
name: {en: The mill, ru: Мельница}
summary:
  en: Two columns blunder into a hamlet in the fog, and fight for its mill and its bridge.
  ru: Две колонны в тумане натыкаются друг на друга в деревушке и бьются за мельницу и мост.
briefing:
  en: >-
    The stone mill has two floors and a door at each end. The river can be waded, but only the bridge will bear a gun. Both
    sides deploy unseen, and the fog thins from turn two. Each has a side plot.
  ru: >-
    У каменной мельницы два этажа и по двери с каждого конца. Реку можно перейти вброд, но пушку выдержит только мост. Обе
    стороны расставляются втайне, а со второго хода туман редеет. У каждой есть своя интрига.
turns: 6
table: [48, 36]
weather: fog
options: {side_plots: true}
terrain:
  - {name: {en: Heron River, ru: Река Цапель}, kind: stream, line: [[27, -1], [30, 8], [31, 18], [30, 28], [27, 37]], width: 2.5}
  - {kind: road, line: [[15, -1], [21, 9], [24, 18], [21, 27], [15, 37]], width: 2.5}
  - {kind: road, line: [[24, 18], [36, 18], [49, 17]], width: 2.5}
  - {kind: bridge, line: [[28.5, 18], [33.5, 18]], width: 3}
  - {kind: wall, line: [[35, 14], [41, 13.5]]}
  - {kind: wall, line: [[35, 22], [41, 22.5]]}
  - {kind: orchard, area: [[3, 12], [9, 12], [9, 24], [3, 24]]}
  - {kind: crops, area: [[34, 4], [44, 3], [44.5, 9], [34.5, 9.5]]}
  - {kind: crops, area: [[34, 32], [44, 33], [44.5, 27], [34.5, 26.5]]}
  - {kind: fence, line: [[8, 9], [16, 9.5]]}
  - {kind: fence, line: [[8, 27], [16, 26.5]]}
  - {kind: cart, line: [[25.5, 14.5], [28, 15]]}
  - {kind: barrels, line: [[25.5, 21.5], [28, 21]]}
buildings:
  - id: mill
    name: {en: Mill, ru: Мельница}
    rect: [14, 15, 6, 6]
    material: stone
    levels: 2
    openings:
      - {kind: door, at: [17, 15], width: 1.5}
      - {kind: door, at: [17, 21], width: 1.5}
      - {kind: window, at: [14, 18]}
      - {kind: window, at: [20, 18]}
      - {kind: window, at: [20, 16.5], level: 1}
      - {kind: window, at: [20, 19.5], level: 1}
      - {kind: window, at: [15.5, 15], level: 1}
      - {kind: window, at: [15.5, 21], level: 1}
  - id: smithy
    name: {en: Smithy, ru: Кузница}
    rect: [23.5, 7, 4, 4]
    openings: [{kind: door, at: [25.5, 7]}, {kind: window, at: [25.5, 11]}, {kind: window, at: [23.5, 9.5]}]
  - id: cottage
    name: {en: Miller's cottage, ru: Дом мельника}
    rect: [23.5, 25, 4, 4]
    openings: [{kind: door, at: [25.5, 29]}, {kind: window, at: [25.5, 25]}, {kind: window, at: [23.5, 26.5]}]
places:
  crossing: {name: {en: Bridge, ru: Мост}, around: [31, 18], within: 3}
triggers:
  - when: turn_start
    if: {roll: {2: 4+, 3: 2+}}
    then: {weather: clear}
    say: {en: The fog lifts off the river., ru: Туман поднимается с реки.}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        With the mill you can feed a siege, and with the bridge you can bring guns to one. The bridge scores in every turn, and
        the mill at the end. It will be close work, for steady men.
      ru: >-
        Мельница прокормит осаду, а по мосту к ней подвезут пушки. Мост приносит очки каждый ход, мельница — в конце. Драться
        придётся вплотную, и люди нужны стойкие.
    edge: south
    secret_setup: true
    deploy: [6, 30, 36, 6]
    goals:
      - {id: mill, name: &mill {en: Hold the mill, ru: Занять мельницу}, if: {held: mill, by: british}, points: 4}
      - {id: bridge, name: &bridge {en: Hold the bridge, ru: Держать мост}, if: {held: crossing, by: british}, every_turn: true}
    units:
      - {id: b-van, profile: grenadiers, figures: 8}
      - {id: b-main, profile: regulars, figures: 10}
      - {id: b-flank, profile: light_infantry, figures: 6}
      - {id: b-leader, profile: officer}
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        The harvest has failed at home, and this flour would last until spring. The bridge scores in every turn, and the mill
        at the end. It will be close work, for steady men.
      ru: >-
        Дома неурожай, а этой муки хватило бы до весны. Мост приносит очки каждый ход, мельница — в конце. Драться придётся
        вплотную, и люди нужны стойкие.
    edge: north
    secret_setup: true
    deploy: [6, 0, 36, 6]
    goals:
      - {id: mill, name: *mill, if: {held: mill, by: french}, points: 4}
      - {id: bridge, name: *bridge, if: {held: crossing, by: french}, every_turn: true}
    units:
      - {id: f-van, profile: grenadiers, figures: 8}
      - {id: f-main, profile: regulars, figures: 10}
      - {id: f-flank, profile: canadians, figures: 7}
      - {id: f-leader, profile: officer}
