# Scouting, hills and rifles: a game that is won by walking, not by killing.
format: 1
name: {en: The heights, ru: Высоты}
summary:
  en: Riflemen and Oneida scouts must look over every part of a picketed ridge, and come home to tell of it.
  ru: Стрелки и разведчики онейда должны осмотреть весь охраняемый кряж и вернуться с донесением.
briefing:
  en: >-
    The Hudson valley, autumn 1777. Burgoyne's army has dug in, and the Americans need to know where its flank ends.
    The table is six squares of up to 24″. A scout must end a turn in each, unhidden, and then a third of the party
    must leave by the west edge. A rifle far outranges a musket and is +1 to hit, but takes two actions to reload.
    Hills hide what is behind them, and from their tops one sees over cover.
  ru: >-
    Долина Гудзона, осень 1777 года. Армия Бургойна окопалась, и американцам нужно знать, где кончается её фланг.
    Стол делится на шесть квадратов со стороной до 24″. В каждом разведчик должен закончить ход, не скрываясь, а
    затем треть отряда должна уйти за западный край. Винтовка бьёт гораздо дальше мушкета и даёт +1 к попаданию, но
    заряжается два действия. Холмы скрывают то, что за ними, а с вершины видно поверх укрытий.
turns: 6
table: [60, 36]
options: {hidden_movement: true}
terrain:
  - {kind: hill, area: [[24.5, 12], [22, 14], [19.5, 15.5], [14.5, 15], [11.5, 12], [11, 9.5], [12, 7.5], [13.5, 6], [16.5, 5.5], [20, 6], [23, 9.5]]}
  - {kind: hill, area: [[46.5, 23], [48.5, 25], [46.5, 28], [42, 29], [38, 30.5], [35, 28], [34.5, 25.5], [35.5, 23.5], [39, 20], [42, 20], [45.5, 21]]}
  - {kind: stream, line: [[31, -1], [29, 7], [30.5, 14], [27, 22], [27.5, 30], [24, 37]], width: 1.5}
  - {kind: road, line: [[-1, 21], [10, 22], [20, 19.5], [29, 17.5], [40, 15.5], [50, 17.5], [61, 16]], width: 2}
  - {kind: bridge, line: [[27.2, 17.9], [30.8, 17.2]], width: 2.5}
  - {kind: woods, area: [[0, 0], [9, 0], [8, 5], [9, 10], [6.5, 15], [0, 17]]}
  - {kind: woods, area: [[0, 26], [6, 25], [12, 27], [18, 25.5], [22, 28], [21, 33], [18, 36], [0, 36]]}
  - {kind: woods, area: [[33, 0], [52, 0], [50, 4], [45, 5.5], [41, 9.5], [36, 9], [33.5, 5]]}
  - {kind: woods, area: [[39.5, 32.5], [38.5, 34], [35.5, 35], [32.5, 34.5], [31, 33.5], [31, 31.5], [32, 30.5], [36, 30], [38, 31]]}
  - {kind: rocks, area: [[22, 10.5], [21.5, 12], [20, 12.5], [18.5, 12], [17.5, 11], [18.5, 10], [20, 9], [21.5, 10]]}
  - {kind: rocks, area: [[40, 25], [39, 26.5], [38, 27], [37, 26], [36.5, 24.5], [37, 24], [38, 23], [39, 23.5]]}
  - {kind: bushes, area: [[35, 20.5], [35, 21.5], [33.5, 22], [32, 21.5], [31.5, 20.5], [32, 19.5], [33.5, 19], [35, 19]]}
  - {kind: marsh, area: [[28, 4.5], [27.5, 6.5], [25.5, 6.5], [24.5, 6.5], [24.5, 4.5], [24.5, 1.5], [26, 1], [27.5, 2]]}
  - {kind: crops, area: [[52, 25.5], [58.5, 25], [59, 32], [52.5, 32.5]]}
  - {kind: fence, line: [[58.5, 23.8], [50.8, 24.3], [51.3, 33]]}
  - {kind: earthwork, line: [[51, 8], [48.5, 10.5], [48.5, 14.5]]}
buildings:
  - id: farm
    name: {en: Empty farm, ru: Брошенная ферма}
    rect: [53, 10, 4, 4]
    turn: -8
    openings:
      - {kind: door, at: [55, 14]}
      - {kind: window, at: [53, 12]}
sides:
  - id: americans
    name: {en: Americans and Oneida, ru: Американцы и онейда}
    briefing:
      en: >-
        Scout all six squares, then bring seven figures home, within six turns. The Oneida chose the American side
        when most of the Six Nations did not, and it has already cost them dearly; they scout as allies, to secure
        their own country in whatever peace follows.
      ru: >-
        За шесть ходов разведайте все шесть квадратов и верните домой семь фигур. Онейда встали на сторону американцев,
        когда большинство Шести наций решило иначе, и уже дорого за это заплатили; они идут в разведку как союзники,
        чтобы сохранить свою страну при любом будущем мире.
    edge: west
    objective: scouting
    units:
      - {id: riflemen, name: {en: Virginia riflemen, ru: Виргинские стрелки}, profile: riflemen, figures: 6}
      - {id: marksmen, name: {en: Picked marksmen, ru: Отборные стрелки}, profile: riflemen, figures: 4, traits: [scouts, sharpshooters]}
      - {id: oneida, name: {en: Oneida scouts, ru: Разведчики онейда}, profile: warriors, figures: 5}
      - {id: more-oneida, name: {en: Oneida warriors, ru: Воины онейда}, profile: warriors, figures: 5}
  - id: british
    name: {en: British pickets, ru: Британские пикеты}
    briefing:
      en: >-
        Keep them out of one square, or stop them getting home. Do not trade shots with rifles at long range: close
        in while they reload. From turn four help may come from the camp.
      ru: >-
        Не пустите их хотя бы в один квадрат или не дайте вернуться. Не перестреливайтесь с винтовками издали:
        сближайтесь, пока они перезаряжают. С четвёртого хода из лагеря может прийти помощь.
    edge: east
    objective: deny
    deploy: [44, 4, 14, 28]
    units:
      - {id: light-company, name: {en: Light company, ru: Лёгкая рота}, profile: light_infantry, figures: 5, hidden: false}
      - {id: loyalists, name: {en: Loyalists, ru: Лоялисты}, profile: rangers, figures: 5, reserve: {from_turn: 4, need: 4}}
      - {id: picket, name: {en: Picket, ru: Пикет}, profile: regulars, figures: 6}
      - {id: support, name: {en: Support, ru: Подкрепление}, profile: regulars, figures: 6, reserve: {from_turn: 4, need: 4}}
