# Secrets: each side chooses its way in, has a goal that the other does not know, and an officer with a side plot.
format: 1
name: {en: The inn at the crossroads, ru: Трактир на перекрёстке}
summary:
  en: Two parties come by secret ways for a spy's papers, and each officer has business of his own.
  ru: Два отряда тайными путями идут за бумагами шпиона, и у каждого офицера есть своё дело.
briefing:
  en: >-
    Between the lines north of New York, October 1780. A spy has fled from this inn and left his papers behind. Each side
    secretly chooses where it starts and where its second party will enter. Each has a secret goal, and an officer with a
    side plot and a talent. Dusk may end the game after turn four or five.
  ru: >-
    Ничейная земля к северу от Нью-Йорка, октябрь 1780 года. Шпион бежал из этого трактира и оставил свои бумаги. Каждая
    сторона тайно выбирает, где начнёт и откуда войдёт её вторая партия. У каждой есть тайная цель и офицер с интригой и
    талантом. Сумерки могут закончить игру после четвёртого или пятого хода.
turns: 6
table: [44, 44]
terrain:
  - {kind: stream, line: [[-1, 13], [5, 12], [10, 8], [12, 3], [11.5, -1]], width: 1.5}
  - {kind: road, line: [[23, -1], [22, 9], [23.5, 17], [23, 24], [21, 34], [22, 45]], width: 2.5}
  - {kind: road, line: [[-1, 24], [9, 25.5], [17, 25.5], [23, 24], [31, 19.5], [38, 19], [45, 20]], width: 2.5}
  - {kind: woods, area: [[30, 0], [44, 0], [44, 12], [40, 13.5], [36, 10], [31.5, 8.5], [29, 4]]}
  - {kind: woods, area: [[0, 32], [4, 30.5], [8, 34], [12.5, 35.5], [15, 40], [14, 44], [0, 44]]}
  - {kind: woods, area: [[0, 0], [9.5, 0], [9.5, 3.5], [7.5, 7.5], [4, 10], [0, 10.5]]}
  - {kind: hill, area: [[34, 35], [38, 32.5], [42.5, 34], [43.5, 39], [40, 43], [35, 42.5], [32.5, 39]]}
  - {kind: orchard, area: [[12.5, 10], [19, 9.5], [19.5, 14], [12.5, 14.5]]}
  - {kind: crops, area: [[25, 30], [31.5, 29.5], [31.5, 34], [24.5, 34.5]]}
  - {kind: wall, line: [[25.5, 10], [26.3, 15.5], [32, 15]]}
  - {kind: wall, line: [[18.5, 34], [19, 28.8], [12, 29]]}
  - {kind: fence, line: [[4, 21.5], [4.5, 17], [10.5, 16.5]]}
  - {kind: fence, line: [[40, 23], [39.5, 28], [34.5, 28.5]]}
  - {kind: bushes, area: [[35, 14], [37, 13.8], [38.5, 15.2], [37.5, 16.8], [35, 16.5], [34.2, 15.2]]}
  - {kind: barrels, line: [[11.5, 20], [11.5, 22.5]]}
buildings:
  - id: inn
    name: {en: The inn, ru: Трактир}
    rect: [13.5, 18.5, 7, 5]
    material: reinforced
    openings:
      - {kind: door, at: [17, 23.5], width: 1.5}
      - {kind: door, at: [17, 18.5], width: 1.5}
      - {kind: window, at: [13.5, 21]}
      - {kind: window, at: [20.5, 20]}
      - {kind: window, at: [20.5, 22]}
  - id: forge
    name: {en: The forge, ru: Кузница}
    rect: [29, 23.3, 4.5, 4]
    material: stone
    openings:
      - {kind: door, at: [31.2, 23.3], width: 1.5}
      - {kind: window, at: [29, 25.3]}
      - {kind: window, at: [31.2, 27.3]}
places:
  crossroads: {name: {en: Crossroads, ru: Перекрёсток}, around: [23.5, 23], within: 2}
  north-road: {name: {en: North road, ru: Северная дорога}, rect: [15, 0, 14, 5]}
  north-wood: {name: {en: North wood, ru: Северный лес}, rect: [31, 0, 13, 7]}
  south-road: {name: {en: South road, ru: Южная дорога}, rect: [16, 39, 14, 5]}
  south-wood: {name: {en: South wood, ru: Южный лес}, rect: [0, 37, 13, 7]}
  west-lane: {name: {en: West lane, ru: Западный просёлок}, edge: west, from: 19, to: 29}
  east-lane: {name: {en: East lane, ru: Восточный просёлок}, edge: east, from: 15, to: 25}
  british-start: {name: {en: Main body, ru: Главные силы}, choose: [south-road, south-wood], by: british, secret: true}
  british-flank: {name: {en: Loyalists, ru: Лоялисты}, choose: [west-lane, east-lane], by: british, secret: true}
  american-start: {name: {en: Main body, ru: Главные силы}, choose: [north-road, north-wood], by: americans, secret: true}
  american-flank: {name: {en: Guides, ru: Проводники}, choose: [west-lane, east-lane], by: americans, secret: true}
objects:
  - {id: papers, name: {en: Spy's papers, ru: Бумаги шпиона}, at: inn, carried: {1: 1}}
triggers:
  - {when: turn_end, if: {roll: {4: 5+, 5: 4+}}, then: end, say: {en: "Dusk falls, and both sides draw off.", ru: "Смеркается, и обе стороны отходят."}}
results:
  1: {en: minor victory, ru: малая победа}
  4: {en: major victory, ru: крупная победа}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        Those papers name the King's friends in three counties. Carry them off by the south edge, and keep the crossroads
        open. The Loyalists, who enter from turn two, have kin on that list, and will not leave it to the regulars.
      ru: >-
        В этих бумагах названы друзья короля в трёх графствах. Унесите их за южный край и держите перекрёсток. У лоялистов,
        которые входят со второго хода, в этом списке родня, и они не доверят дело одним солдатам.
    edge: south
    deploy: british-start
    goals:
      - {id: recover, name: {en: Recover the papers, ru: Вернуть бумаги}, if: {left: papers, through: south, by: british}, points: 2}
      - {id: road, name: {en: Hold the crossroads, ru: Держать перекрёсток}, if: {held: crossroads, by: british}, every_turn: true}
      - {id: arms, name: {en: Search the forge for arms, ru: Обыскать кузницу}, secret: true, if: {held: forge, by: british}, points: 2}
    units:
      - {id: light-company, name: {en: Light infantry, ru: Лёгкая пехота}, profile: light_infantry, figures: 6}
      - {id: foot, name: {en: Line infantry, ru: Линейная пехота}, profile: regulars, figures: 10}
      - {id: loyalists, name: {en: Loyalists, ru: Лоялисты}, profile: rangers, figures: 6, reserve: {from_turn: 2, need: 3, through: british-flank}}
      - {id: major, name: {en: British major, ru: Британский майор}, profile: officer, move: 5, side_plot: random, talents: random}
      - {id: household, name: {en: Innkeeper's household, ru: Домочадцы трактирщика}, profile: civilians, figures: 3, row: [[6.5, 18.2], [8.9, 18.2]]}
  - id: americans
    name: {en: Americans, ru: Американцы}
    briefing:
      en: >-
        Somebody is selling the river forts, and those papers will say who. Carry them off by the north edge, and keep the
        crossroads. The guides, who enter from turn two, were born here, and want the foragers out of their fields for good.
      ru: >-
        Кто-то продаёт речные форты, и эти бумаги скажут, кто. Унесите их за северный край и держите перекрёсток.
        Проводники, которые входят со второго хода, родились здесь и хотят навсегда выгнать фуражиров со своих полей.
    edge: north
    deploy: american-start
    goals:
      - {id: seize, name: {en: Seize the papers, ru: Захватить бумаги}, if: {left: papers, through: north, by: americans}, points: 2}
      - {id: road, name: {en: Hold the crossroads, ru: Держать перекрёсток}, if: {held: crossroads, by: americans}, every_turn: true}
      - {id: example, name: {en: Break the Loyalists, ru: Разбить лоялистов}, secret: true, if: {lost: loyalists, at_least: 2/3}, points: 2}
    units:
      - {id: light-corps, name: {en: Light corps, ru: Лёгкий корпус}, profile: light_infantry, figures: 6}
      - {id: continentals, name: {en: Continentals, ru: Континентальная пехота}, profile: regulars, figures: 10}
      - {id: guides, name: {en: Guides, ru: Проводники}, profile: rangers, figures: 6, reserve: {from_turn: 2, need: 3, through: american-flank}}
      - {id: captain, name: {en: American captain, ru: Американский капитан}, profile: officer, move: 5, side_plot: random, talents: random}
