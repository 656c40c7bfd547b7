# Houses at night: doors, windows, floors and stairs, three kinds of wall, and a relief that may come too late.
format: 1
name: {en: German Flats, ru: Джерман-Флэтс}
summary:
  en: Militia hold four farms through a night raid, and wait for a relief column.
  ru: Ополченцы держат четыре фермы в ночном набеге и ждут подмоги.
briefing:
  en: >-
    November 1757. French, Canadian and Native raiders fell on the Palatine farms of the Mohawk valley before dawn
    and burned them; the Oneida had sent a warning, and it was not heeded. Here it was: the families are across the
    river, the men are at their windows, and help is on the road. At night a figure in the open is spotted at 12″
    at most, until he fires.
  ru: >-
    Ноябрь 1757 года. Французы, канадцы и их индейские союзники перед рассветом напали на фермы пфальцских
    переселенцев в долине Мохока и сожгли их; онейда прислали предупреждение, но ему не поверили. Здесь поверили:
    семьи за рекой, мужчины у окон, а помощь в пути. Ночью фигуру на открытом месте видно не дальше 12″, пока она
    не выстрелит.
turns: 6
table: [48, 40]
weather: night
terrain:
  - {name: {en: Mohawk River, ru: Река Мохок}, kind: water, area: [[0, 36], [8, 37], [17, 36], [27, 37], [38, 38], [48, 36.5], [48, 40], [0, 40]]}
  - {kind: stream, line: [[21, -1], [23.5, 7], [22.5, 15], [24, 23], [23, 30], [24.5, 37]], width: 1.2}
  - {kind: road, line: [[-1, 27], [10, 26], [23.5, 26.5], [36, 25.5], [49, 26.5]], width: 2.5}
  - {kind: bridge, line: [[22, 26.45], [25, 26.4]], width: 3}
  - {kind: woods, area: [[0, 0], [19, 0], [19.5, 4], [16, 7], [11, 6], [6, 8.5], [0, 8]]}
  - {kind: woods, area: [[25.5, 0], [48, 0], [48, 9], [43, 8], [38, 5.5], [32, 7], [27, 5.5]]}
  - {kind: marsh, area: [[8.5, 33], [7.5, 34.5], [5, 35], [3, 35], [1, 33], [0.5, 32], [2.5, 31], [5, 30.5], [7.5, 32]]}
  - {kind: crops, area: [[4, 11.5], [14, 10.5], [14.5, 15], [4.5, 16]]}
  - {kind: fence, line: [[3.5, 23], [3.2, 17], [15.5, 16], [16, 23]]}
  - {kind: orchard, area: [[28, 10.5], [37, 10], [38, 15], [28.5, 15.5]]}
  - {kind: fence, line: [[27, 23], [27.3, 16.5], [39, 16], [39.5, 22.5]]}
  - {kind: wall, line: [[32.5, 29], [32.5, 35], [44, 35.3]]}
  - {kind: fence, line: [[10.5, 29], [10.5, 34.5], [20.5, 34.3]]}
  - {kind: cart, line: [[18.5, 22], [20.5, 23.3]]}
  - {kind: barrels, line: [[27.5, 30], [29.5, 30.3]]}
  - {kind: bushes, area: [[46, 15.5], [45, 16.5], [44, 17.5], [42.5, 16.5], [42, 15], [42.5, 13.5], [43.5, 12], [45.5, 13]]}
buildings:
  - id: west-farm
    name: {en: West farm, ru: Западная ферма}
    rect: [7, 19, 6, 4]
    openings:
      - {kind: door, at: [10, 23], open: false}
      - {kind: window, at: [8.5, 19]}
      - {kind: window, at: [11.5, 19]}
      - {kind: window, at: [7, 21]}
      - {kind: window, at: [13, 21]}
  - id: orchard-farm
    name: {en: Orchard farm, ru: Ферма у сада}
    rect: [30, 18.5, 6, 4]
    openings:
      - {kind: door, at: [33, 22.5], open: false}
      - {kind: window, at: [31.5, 18.5]}
      - {kind: window, at: [34.5, 18.5]}
      - {kind: window, at: [30, 20.5]}
      - {kind: window, at: [36, 20.5]}
  - id: river-farm
    name: {en: River farm, ru: Ферма у реки}
    rect: [13, 28.5, 6, 4]
    material: reinforced
    openings:
      - {kind: door, at: [16, 28.5], open: false}
      - {kind: window, at: [14, 28.5]}
      - {kind: window, at: [18, 28.5]}
      - {kind: window, at: [13, 30.5]}
      - {kind: window, at: [19, 30.5]}
      - {kind: window, at: [16, 32.5]}
  - id: stone-farm
    name: {en: Stone farm, ru: Каменная ферма}
    rect: [35, 28, 6, 5]
    material: stone
    levels: 2
    stairs: [39.5, 31.5]
    openings:
      - {kind: door, at: [38, 28], open: false}
      - {kind: window, at: [35, 30.5]}
      - {kind: window, at: [38, 33]}
      - {kind: window, at: [36.5, 28], level: 1}
      - {kind: window, at: [39.5, 28], level: 1}
      - {kind: window, at: [35, 30.5], level: 1}
      - {kind: window, at: [41, 30], level: 1}
sides:
  - id: palatines
    name: {en: Palatines, ru: Переселенцы}
    briefing:
      en: >-
        Keep two of the four farms standing for six turns. Hold your fire until it will tell, for smoke shows the
        raiders where you are. From turn two the garrison of the fort may arrive by the east road.
      ru: >-
        Две фермы из четырёх должны простоять шесть ходов. Не стреляйте впустую: дым выдаёт вас налётчикам. Со второго
        хода по восточной дороге может подойти гарнизон форта.
    edge: south
    objective: deny
    units:
      - {id: west-men, name: {en: West farm men, ru: Люди с западной фермы}, profile: militia, at: [[8, 19.55], [9.05, 19.55], [11, 19.55], [12.05, 19.55], [7.55, 21], [12.45, 21]]}
      - {id: orchard-men, name: {en: Orchard farm men, ru: Люди с фермы у сада}, profile: militia, at: [[31, 19.05], [32.05, 19.05], [34, 19.05], [35.05, 19.05], [30.55, 20.5], [35.45, 20.5]]}
      - {id: river-men, name: {en: River farm men, ru: Люди с фермы у реки}, profile: militia, at: [[13.55, 29.05], [14.6, 29.05], [17.4, 29.05], [18.45, 29.05], [13.55, 30.5], [18.45, 30.5]]}
      - {id: stone-men, name: {en: Stone farm men, ru: Люди с каменной фермы}, profile: militia, level: 1, at: [[36, 28.55], [37.05, 28.55], [39, 28.55], [40.05, 28.55], [35.55, 30.5], [40.45, 30]]}
      - {id: relief, name: {en: Relief, ru: Подмога}, profile: provincials, figures: 10, reserve: {from_turn: 2, need: 3, edge: east}}
      - {id: rangers, name: {en: Rangers, ru: Рейнджеры}, profile: rangers, figures: 6, reserve: {from_turn: 2, need: 3, edge: east}}
      - {id: captain, name: {en: Captain, ru: Капитан}, profile: officer, type: provincial, reserve: {from_turn: 2, need: 3, edge: east}}
  - id: french
    name: {en: French and allies, ru: Французы и союзники}
    briefing:
      en: >-
        These farms feed the British forts. Burn three of the four within six turns; the stone one takes twice the
        work of a wooden one. The Native warriors from the St Lawrence towns are allies, not subjects: they have come
        to keep the war far from their own homes, and will judge the night by how many of them return.
      ru: >-
        Эти фермы кормят британские форты. Сожгите три из четырёх за шесть ходов; с каменной возни вдвое больше, чем
        с деревянной. Воины из селений на реке Святого Лаврентия — союзники, а не подданные: они пришли, чтобы
        держать войну подальше от своих домов, и судить о ночи будут по тому, сколько их вернётся.
    edge: north
    objective: {kind: raid, count: 3}
    deploy: [0, 0, 48, 6]
    units:
      - {id: marines, name: {en: Marines, ru: Морская пехота}, profile: marines, figures: 8, gear: [torches]}
      - {id: canadians, name: {en: Canadians, ru: Канадцы}, profile: canadians, figures: 9, gear: [torches]}
      - {id: warriors, name: {en: Native warriors, ru: Индейские воины}, profile: warriors, figures: 7}
      - {id: commander, name: {en: Commander, ru: Командир}, profile: officer, move: 5}
