# Artillery against buildings (7.8, 7.9), and grenades against a rampart that muskets can hardly touch (6.9).
format: 1
name: {en: The siege, ru: Осада}
summary:
  en: Guns batter a frontier fort, and grenadiers go in to finish its stone magazine.
  ru: Пушки громят пограничный форт, а гренадеры идут на приступ, чтобы покончить с каменным погребом.
briefing:
  en: >-
    The fort has a palisade on three sides, and a low rampart toward the siege lines. Its long barracks is two
    sections of timber, which either gun can bring down. The magazine is stone: the light gun can never harm it,
    and the heavy one needs great luck, so somebody will probably have to walk up to it with a torch. A grenade
    takes an action to prime, ignores cover, and goes off where its bearer falls.
  ru: >-
    С трёх сторон форт обнесён частоколом, а к осадным линиям обращён невысоким валом. Длинная казарма — две
    деревянные секции, их разобьёт любая пушка. Пороховой погреб каменный: лёгкому орудию он не по силам, тяжёлому
    нужна большая удача, так что кому-то, скорее всего, придётся подойти к нему с факелом. Граната требует действия
    на запал, не знает укрытий и рвётся там, где упал гренадер.
turns: 6
table: [40, 48]
terrain:
  - {name: {en: Lake, ru: Озеро}, kind: water, area: [[0, 0], [12, 0], [8, 2], [4.5, 5], [3, 10], [0, 13]]}
  - {kind: hill, area: [[3, 41], [7, 38.5], [13, 38], [17, 40.5], [17.5, 45], [14, 48], [4, 48], [2, 45]]}
  - {kind: road, line: [[30, 11], [34.5, 12.5], [36, 19], [34, 28], [30, 37], [29.5, 49]], width: 2.5}
  - {kind: road, line: [[34.5, 12.5], [37, 7], [41, 4]], width: 2}
  - kind: palisade
    line: [[9, 18], [8.5, 8], [12, 3.5], [27, 3.5], [30.5, 8], [30.5, 18]]
    openings:
      - {kind: gate, at: [30.5, 11], width: 2, open: false}
      - {kind: loophole, at: [30.5, 14]}
      - {kind: loophole, at: [30.5, 16.5]}
      - {kind: loophole, at: [8.9, 16]}
      - {kind: loophole, at: [8.75, 13]}
  - {kind: redoubt, line: [[9, 18], [14, 20], [25.5, 20], [30.5, 18]]}
  - {kind: barrels, line: [[21, 14], [23, 14.3]]}
  - {kind: marsh, area: [[0, 16], [3.5, 15.5], [6, 19], [6.5, 24], [4, 28], [0, 29]]}
  - {name: {en: Battery, ru: Батарея}, kind: earthwork, line: [[6.5, 42], [8, 40.3], [13, 40], [15, 41.5]]}
  - {name: {en: Parallel, ru: Параллель}, kind: earthwork, line: [[16, 37], [21, 36], [27, 36.5]]}
  - {name: {en: Sap, ru: Сапа}, kind: earthwork, line: [[13, 28.5], [18, 27], [23, 28]]}
  - {name: {en: Garrison garden, ru: Гарнизонный огород}, kind: crops, area: [[26, 25], [31.5, 24], [31, 28.5], [26.5, 30]]}
  - {kind: bushes, area: [[10.5, 33], [9.5, 33.5], [8, 33.5], [6.5, 32.5], [6.5, 31.5], [7, 30], [8.5, 30.5], [10, 31.5]]}
  - {kind: woods, area: [[40, 28], [37.5, 30], [35, 35], [35.5, 40], [33.5, 44], [34, 48], [40, 48]]}
buildings:
  - id: barracks
    name: {en: Barracks, ru: Казарма}
    rect: [11.5, 6.5, 11, 4]
    openings:
      - {kind: door, at: [14, 10.5]}
      - {kind: door, at: [20, 10.5]}
      - {kind: window, at: [17, 10.5]}
      - {kind: window, at: [11.5, 8.5]}
      - {kind: window, at: [22.5, 8.5]}
  - id: magazine
    name: {en: Magazine, ru: Пороховой погреб}
    rect: [24.5, 8, 3.5, 3.5]
    material: stone
    openings:
      - {kind: door, at: [24.5, 9.75], open: false}
guns:
  - {id: heavy-gun, name: {en: Heavy gun, ru: Тяжёлое орудие}, kind: heavy, at: [10.5, 41.8], facing: 15, crew: heavy-crew}
  - {id: light-gun, name: {en: Light gun, ru: Лёгкое орудие}, kind: light, at: [29.7, 44], facing: 0, crew: light-crew, limbered: true}
  - {id: fort-gun, name: {en: Fort gun, ru: Крепостное орудие}, kind: light, at: [15.5, 18.7], facing: 180, crew: fort-crew}
sides:
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        A relief army is six turns away. Destroy both the barracks and the magazine before then, and the fort cannot
        be held. Unlimber the light gun, silence theirs if you can, and send the grenadiers up the sap.
      ru: >-
        Армия, идущая на выручку, будет здесь через шесть ходов. Разрушьте до тех пор и казарму, и погреб — тогда форт
        не удержать. Снимите лёгкое орудие с передка, заставьте замолчать их пушку и пошлите гренадеров по сапе.
    edge: south
    objective: {kind: raid, buildings: [barracks, magazine]}
    deploy: [14, 37, 16, 9]
    units:
      - {id: heavy-crew, name: {en: Heavy gun crew, ru: Расчёт тяжёлого орудия}, profile: gunners, at: [[9, 41.9], [12, 41.9], [9.7, 43.1], [11.3, 43.1]]}
      - {id: light-crew, name: {en: Light gun crew, ru: Расчёт лёгкого орудия}, profile: gunners, at: [[28.2, 44], [31.2, 44], [29.7, 45.5]]}
      - {id: first-grenadiers, name: {en: First grenadiers, ru: Первые гренадеры}, profile: grenadiers, figures: 8, weapons: [musket, grenade], gear: [torches]}
      - {id: second-grenadiers, name: {en: Second grenadiers, ru: Вторые гренадеры}, profile: grenadiers, figures: 8, weapons: [musket, grenade], gear: [torches]}
      - {id: major, name: {en: Major, ru: Майор}, profile: officer}
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        Keep the barracks or the magazine standing for six turns. Stay out of the barracks: it will fall on you.
        Save canister for the assault, and shoot any grenadier whose fuse is lit. From turn three the first of the
        relief may come.
      ru: >-
        Казарма или погреб должны простоять шесть ходов. В казарму не заходите: она рухнет вам на голову. Берегите
        картечь для приступа и стреляйте в каждого гренадера с зажжённым фитилём. С третьего хода может подойти
        авангард подмоги.
    edge: north
    objective: deny
    deploy: [10, 11, 20, 8.3]
    units:
      - {id: fort-crew, name: {en: Fort gun crew, ru: Расчёт крепостного орудия}, profile: gunners, at: [[14, 18.6], [17, 18.7], [15.5, 17.2]]}
      - {id: regulars, name: {en: Regulars, ru: Солдаты}, profile: regulars, figures: 8, row: [[18.6, 19.4], [26, 19.1]]}
      - {id: provincials, name: {en: Provincials, ru: Провинциалы}, profile: provincials, figures: 10}
      - {id: vanguard, name: {en: Relief vanguard, ru: Авангард подмоги}, profile: rangers, figures: 6, reserve: {from_turn: 3, need: 4}}
      - {id: commandant, name: {en: Commandant, ru: Комендант}, profile: officer}
