# A stockade stormed at night, before its relief comes. In the campaign, the musters replace all but the gunners.
format: 1
name: {en: Fort Amity, ru: Форт Эмити}
summary:
  en: The French storm a breached stockade by night, before its relief can come.
  ru: Французы ночью штурмуют пробитый частокол, пока не подошла выручка.
briefing:
  en: >-
    A day's cannonade has opened two breaches in the palisade. The French gun can still fire at the blockhouse by the light of
    the fires. The fort falls if two of three things are lost: the blockhouse, the barracks and the well.
  ru: >-
    За день канонады в частоколе пробиты две бреши. При свете костров французское орудие ещё может бить по блокгаузу. Форт
    падёт, если потеряет два пункта из трёх: блокгауз, казарму и колодец.
turns: 6
table: [44, 40]
weather: dusk
terrain:
  - {name: {en: Heron River, ru: Река Цапель}, kind: water, area: [[0, 20], [3, 26], [6, 34], [12, 38], [14, 40], [0, 40]]}
  - kind: palisade
    line: [[11, 25], [11, 33], [33, 33], [33, 26]]
    openings: [{kind: gate, at: [24, 33], width: 3}, {kind: loophole, at: [11, 28]}, {kind: loophole, at: [33, 29]}]
  - kind: palisade
    line: [[11, 21], [11, 18], [19, 18]]
    openings: [{kind: loophole, at: [13, 18]}, {kind: loophole, at: [15.5, 18]}, {kind: loophole, at: [17.5, 18]}]
  - kind: palisade
    line: [[25, 18], [33, 18], [33, 26]]
    openings: [{kind: loophole, at: [26.5, 18]}, {kind: loophole, at: [33, 24.5]}]
  - {name: {en: North breach, ru: Северная брешь}, kind: crates, line: [[19, 18], [25, 18]]}
  - {name: {en: West breach, ru: Западная брешь}, kind: crates, line: [[11, 21], [11, 25]]}
  - {kind: road, line: [[24, 28], [24, 35], [28, 41]], width: 2.5}
  - {kind: woods, area: [[0, 0], [15, 0], [14, 5], [8, 9], [4, 15], [0, 16]]}
  - {kind: woods, area: [[33, 0], [44, 0], [44, 20], [40, 15], [36, 7]]}
  - {name: {en: Garrison garden, ru: Гарнизонный огород}, kind: crops, area: [[11, 11], [18, 10], [18.5, 14], [11.5, 14.5]]}
  - {name: {en: Battery, ru: Батарея}, kind: earthwork, line: [[24.5, 4.5], [26, 6], [30, 6], [31.5, 4.5]]}
buildings:
  - id: blockhouse
    name: {en: Blockhouse, ru: Блокгауз}
    rect: [27.5, 19.5, 4.5, 4.5]
    material: reinforced
    levels: 2
    openings: [{kind: door, at: [29.7, 24]}, {kind: window, at: [27.5, 21.7]}, {kind: window, at: [28.7, 19.5], level: 1}, {kind: window, at: [30.7, 19.5], level: 1}, {kind: window, at: [27.5, 21.7], level: 1}]
  - id: barracks
    name: {en: Barracks, ru: Казарма}
    rect: [13, 28, 7, 4]
    openings: [{kind: door, at: [20, 30]}, {kind: window, at: [15, 28]}, {kind: window, at: [18, 28]}]
guns:
  - {id: field-gun, name: {en: Field gun, ru: Полевое орудие}, kind: light, at: [28, 4.4], facing: 175, crew: field-crew}
  - {id: breach-swivel, name: {en: Swivel at the breach, ru: Пушка у бреши}, kind: swivel, at: [22, 19]}
places:
  well: {name: {en: Well, ru: Колодец}, around: [23, 25.5], within: 4}
  south-road: {name: {en: South road, ru: Южная дорога}, edge: south, from: 22, to: 34}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        The families of the whole valley are in your cellars. Hold the breaches for six turns. Part of what you send is
        marching to your relief, and comes by the south road from turn two. Don't fill the blockhouse: the gun is laid on it.
      ru: >-
        В ваших погребах семьи со всей долины. Держите бреши шесть ходов. Часть ваших людей идёт на выручку и появится на южной
        дороге со второго хода. Не набивайте блокгауз людьми: на него наведена пушка.
    edge: south
    deploy: [11.5, 18.5, 21, 14]
    goals:
      - {id: keep-blockhouse, name: {en: Keep the blockhouse, ru: Сберечь блокгауз}, if: {not: {done: blockhouse}}, points: 2}
      - {id: keep-barracks, name: {en: Keep the barracks, ru: Сберечь казарму}, if: {not: {done: barracks}}, points: 2}
      - {id: keep-well, name: {en: Keep the well, ru: Удержать колодец}, if: {not: {done: well}}, points: 2}
    units:
      - {id: b-main, profile: regulars, figures: 10}
      - {id: b-van, profile: provincials, figures: 10}
      - {id: b-rear, profile: rangers, figures: 7, reserve: {from_turn: 2, need: 3, through: south-road}}
      - {id: b-leader, profile: officer}
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        There is bread for one more day, and the Abenaki have said that they will stay for one more night. Burn or wreck the
        blockhouse, fire the barracks, or end with six men at the well: any two will do. Everyone carries a torch.
      ru: >-
        Хлеба осталось на день, а абенаки сказали, что останутся ещё на одну ночь. Сожгите или разбейте блокгауз, подожгите
        казарму или закончите бой с шестью людьми у колодца: хватит любых двух дел. Факел есть у каждого.
    edge: north
    deploy: [0, 0, 24, 8]
    goals:
      - {id: blockhouse, name: {en: Wreck the blockhouse, ru: Разрушить блокгауз}, if: {any: [{alight: blockhouse}, {destroyed: blockhouse}]}, points: 2}
      - {id: barracks, name: {en: Fire the barracks, ru: Поджечь казарму}, if: {any: [{alight: barracks}, {destroyed: barracks}]}, points: 2}
      - {id: well, name: {en: Reach the well, ru: Пробиться к колодцу}, if: {present: french, in: well, at_least: 6}, points: 2}
    units:
      - {id: field-crew, name: {en: Colony gunners, ru: Колониальные канониры}, profile: gunners, at: [[26.5, 4.3], [29.5, 4.3], [28, 2.9]]}
      - {id: f-van, profile: grenadiers, figures: 8, gear: [torches]}
      - {id: f-main, profile: marines, figures: 9, gear: [torches]}
      - {id: f-flank, profile: warriors, figures: 7, gear: [torches]}
      - {id: f-rear, profile: canadians, figures: 6, gear: [torches]}
      - {id: f-leader, profile: officer}
