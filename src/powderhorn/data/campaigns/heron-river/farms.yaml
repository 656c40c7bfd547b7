# A raid for fire or for cattle, in a mist that lifts. In the campaign, the musters replace all but the farmers.
format: 1
name: {en: Harlow's farms, ru: Фермы Харлоу}
summary:
  en: A war party comes at dawn for the barns and the cattle that feed Fort Amity.
  ru: На рассвете отряд приходит за амбарами и скотом, которые кормят форт Эмити.
briefing:
  en: >-
    The garrison house has stone walls and an upper floor, and overlooks both barns. A unit beside a herd drives it 4″ in an
    action, but can't shoot while it does. The mist may lift from turn two.
  ru: >-
    У укреплённого дома каменные стены и второй этаж, и из него видны оба амбара. Отряд рядом со стадом гонит его на 4″ за
    действие, но стрелять при этом не может. Со второго хода дымка может рассеяться.
turns: 5
table: [48, 36]
weather: mist
terrain:
  - {kind: road, line: [[24, 37], [24.5, 29], [22, 20], [24, 10], [23, -1]], width: 2.5}
  - {kind: woods, area: [[0, 0], [20, 0], [19, 5], [12, 6.5], [6, 9], [0, 14]]}
  - {kind: woods, area: [[27, 0], [48, 0], [48, 13], [43, 8], [35, 6], [28, 5]]}
  - {name: {en: Young corn, ru: Молодая кукуруза}, kind: crops, area: [[30, 10], [39, 11], [39.5, 15], [30, 14.5]]}
  - {kind: orchard, area: [[3, 19], [8, 18], [8.5, 28], [3, 29]]}
  - {kind: fence, line: [[9, 16], [18.5, 15.5]]}
  - {kind: fence, line: [[29, 17.5], [41, 18], [41.5, 26]]}
  - {kind: wall, line: [[13, 28], [20.5, 28.5]]}
  - {kind: stream, line: [[49, 28], [40, 31], [33, 32], [29, 37]], width: 1.5}
buildings:
  - id: house
    name: {en: Garrison house, ru: Укреплённый дом}
    rect: [26.5, 24, 5, 5]
    material: stone
    levels: 2
    openings:
      - {kind: door, at: [26.5, 27]}
      - {kind: window, at: [29, 24]}
      - {kind: window, at: [31.5, 26.5]}
      - {kind: window, at: [28, 24], level: 1}
      - {kind: window, at: [30, 24], level: 1}
      - {kind: window, at: [26.5, 25.5], level: 1}
  - id: hay-barn
    name: {en: Hay barn, ru: Сенной сарай}
    rect: [11, 20, 6, 4]
    openings: [{kind: door, at: [14, 24], width: 2}, {kind: window, at: [12.5, 20]}, {kind: window, at: [15.5, 20]}]
  - id: granary
    name: {en: Granary, ru: Хлебный амбар}
    rect: [34, 21, 5, 4]
    material: reinforced
    openings: [{kind: door, at: [34, 23]}, {kind: window, at: [36.5, 21]}, {kind: window, at: [39, 23]}]
places:
  north-track: {name: {en: North track, ru: Северная тропа}, edge: north, from: 18, to: 30}
  fort-road: {name: {en: Road to the fort, ru: Дорога к форту}, edge: south, from: 18, to: 28}
objects:
  - {id: herd, name: {en: Herd, ru: Стадо}, at: [22, 25], hauled: 4}
triggers:
  - when: turn_start
    if: {roll: {2: 4+, 3: 2+}}
    then: {weather: clear}
    say: {en: The sun burns off the mist., ru: Солнце разгоняет дымку.}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        The fort can't fight on an empty stomach, and half of its men have kin on these farms. Keep two of the three: the hay,
        the grain and the herd. Part of what you send must come up from the fort, from turn two. Harlow and his neighbours
        are here already.
      ru: >-
        Голодный форт не воюет, а у половины его людей на этих фермах родня. Сберегите два из трёх: сено, хлеб и стадо. Часть
        ваших людей подойдёт из форта со второго хода. Харлоу с соседями уже на месте.
    edge: south
    deploy: [9, 19, 32, 11]
    goals:
      - {id: hay, name: {en: Save the hay, ru: Спасти сено}, if: {alight: hay-barn, at_most: 0}, points: 3}
      - {id: grain, name: {en: Save the grain, ru: Спасти хлеб}, if: {alight: granary, at_most: 0}, points: 3}
      - {id: cattle, name: {en: Keep the herd, ru: Сберечь стадо}, if: {left: herd, through: north-track, by: french, at_most: 0}, points: 3}
    units:
      - {id: farmers, name: {en: Harlow's neighbours, ru: Соседи Харлоу}, profile: militia, figures: 6}
      - {id: b-main, profile: provincials, figures: 10}
      - {id: b-van, profile: rangers, figures: 5}
      - {id: b-rear, profile: regulars, figures: 8, reserve: {from_turn: 2, need: 3, through: fort-road}}
      - {id: b-leader, profile: provincial officer}
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        Quebec wants the fort starved. The Abenaki want these fields given up, for they were theirs. Everyone carries a torch.
        Fire the barns, or drive the herd off by the north track: two of the three will do. Leave the stone house alone.
      ru: >-
        Квебеку нужно уморить форт голодом. Абенакам нужно, чтобы с этих полей ушли: это их поля. Факел есть у каждого.
        Подожгите амбары или угоните стадо по северной тропе: хватит двух дел из трёх. Каменный дом не трогайте.
    edge: north
    deploy: [2, 0, 44, 5]
    goals:
      - {id: burn, name: {en: Burn the barns, ru: Сжечь амбары}, each: {alight: [hay-barn, granary]}, points: 3}
      - {id: drive, name: {en: Drive off the herd, ru: Угнать стадо}, if: {left: herd, through: north-track, by: french}, points: 3}
      - {id: home, name: {en: Bring half home, ru: Вернуть половину}, if: {alive: french, at_least: 1/2}, points: 2}
    units:
      - {id: f-van, profile: canadians, figures: 7, gear: [torches]}
      - {id: f-flank, profile: warriors, figures: 8, gear: [torches]}
      - {id: f-main, profile: marines, figures: 6, gear: [torches]}
      - {id: f-leader, profile: chief}
