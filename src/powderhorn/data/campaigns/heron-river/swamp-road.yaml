# Three carts that either side can haul away, in the rain. In the campaign, the musters take the place of these units.
format: 1
name: {en: The log road, ru: Гать}
summary:
  en: Three carts of powder stand abandoned in a cedar swamp, and both sides want them.
  ru: Три повозки с порохом брошены в кедровом болоте, и они нужны обеим сторонам.
briefing:
  en: >-
    A unit beside a cart hauls it 4″ in an action, and can't shoot while it does. No cart crosses the marsh. A cart that leaves
    by your end of the road is worth more than one that you only hold at the end. Part of each force is still on the march,
    and comes from turn two.
  ru: >-
    Отряд рядом с повозкой тянет её на 4″ за действие и стрелять при этом не может. По болоту повозка не пройдёт. Повозка,
    уведённая по вашему концу дороги, стоит больше той, которую вы просто держите в конце. Часть каждого войска ещё на марше и
    подходит со второго хода.
turns: 6
table: [48, 36]
weather: rain
terrain:
  - {kind: road, line: [[-1, 26], [9, 24.5], [17, 20], [24, 18], [31, 16], [39, 11.5], [49, 10]], width: 3}
  - {kind: marsh, area: [[0, 0], [15, 0], [16, 5], [12, 10], [6, 13], [0, 12]]}
  - {kind: marsh, area: [[48, 36], [33, 36], [32, 31], [36, 26], [42, 23], [48, 24]]}
  - {kind: marsh, area: [[17, 12.5], [20, 11.5], [21, 14], [18, 16], [16, 15]]}
  - {kind: marsh, area: [[31, 23.5], [28, 24.5], [27, 22], [30, 20], [32, 21]]}
  - {kind: woods, area: [[19, 0], [36, 0], [35, 4], [29, 6], [21, 5]]}
  - {kind: woods, area: [[29, 36], [12, 36], [13, 32], [19, 30], [27, 31]]}
  - {kind: woods, area: [[5, 15.5], [10, 14], [13, 16], [11, 19.5], [5.5, 20.5]]}
  - {kind: woods, area: [[43, 20.5], [38, 22], [35, 20], [37, 16.5], [42.5, 15.5]]}
  - {kind: bushes, area: [[29, 8.5], [33, 7.5], [34, 10.5], [30, 12]]}
  - {kind: bushes, area: [[19, 27.5], [15, 28.5], [14, 25.5], [18, 24]]}
places:
  west-road: {name: {en: Road to Fort Amity, ru: Дорога к форту Эмити}, edge: west, from: 21, to: 31}
  east-road: {name: {en: Road to Fort Saint-Clair, ru: Дорога к форту Сен-Клер}, edge: east, from: 5, to: 15}
objects:
  - {id: north-cart, name: {en: North cart, ru: Северная повозка}, at: [23, 9.5], hauled: 4}
  - {id: middle-cart, name: {en: Middle cart, ru: Средняя повозка}, at: [24, 18], hauled: 4}
  - {id: south-cart, name: {en: South cart, ru: Южная повозка}, at: [25, 26.5], hauled: 4}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        The colonies paid for this powder, and their assemblies will not vote for more. Get it back along the west road. You
        need some men to haul, and others to stand between them and the enemy.
      ru: >-
        За этот порох заплатили колонии, и второй раз их собрания денег не дадут. Увезите его по западной дороге. Одним
        придётся тянуть, а другим стоять между ними и врагом.
    edge: west
    deploy: [0, 21, 8, 12]
    goals:
      - {id: hauled, name: &hauled {en: Haul off the powder, ru: Увезти порох}, each: {left: &carts [north-cart, middle-cart, south-cart], through: west-road, by: british}, points: 3}
      - {id: held, name: &held {en: Hold the carts, ru: Удержать повозки}, each: {held: *carts, by: british}, points: 2}
      - {id: home, name: &home {en: Bring half home, ru: Вернуть половину}, if: {alive: british, at_least: 1/2}}
    units:
      - {id: b-van, profile: rangers, figures: 7}
      - {id: b-main, profile: regulars, figures: 10}
      - {id: b-flank, profile: provincials, figures: 8}
      - {id: b-rear, profile: warriors, figures: 5, reserve: {from_turn: 2, need: 2, through: west-road}}
      - {id: b-leader, profile: officer}
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        The blockade has left Canada with little powder, and the Abenaki were promised some for their winter hunting. Take it
        off by the east road. You need some men to haul, and others to stand between them and the enemy.
      ru: >-
        Из-за блокады пороха в Канаде мало, а абенакам он обещан для зимней охоты. Увезите его по восточной дороге. Одним
        придётся тянуть, а другим стоять между ними и врагом.
    edge: east
    deploy: [40, 3, 8, 12]
    goals:
      - {id: hauled, name: *hauled, each: {left: *carts, through: east-road, by: french}, points: 3}
      - {id: held, name: *held, each: {held: *carts, by: french}, points: 2}
      - {id: home, name: *home, if: {alive: french, at_least: 1/2}}
    units:
      - {id: f-van, profile: canadians, figures: 7}
      - {id: f-main, profile: regulars, figures: 10}
      - {id: f-flank, profile: marines, figures: 7}
      - {id: f-rear, profile: warriors, figures: 5, reserve: {from_turn: 2, need: 2, through: east-road}}
      - {id: f-leader, profile: officer}
