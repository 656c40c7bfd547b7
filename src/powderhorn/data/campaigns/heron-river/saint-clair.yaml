# A bombardment and an assault by day. In the campaign, the musters replace all but the gunners.
format: 1
name: {en: Fort Saint-Clair, ru: Форт Сен-Клер}
summary:
  en: British guns batter a fort on a point of the lake, and then the assault goes in.
  ru: Британские пушки бьют по форту на озёрном мысу, а затем начинается приступ.
briefing:
  en: >-
    The lake guards three sides of the fort, and a rampart the fourth. The heavy gun can bring down the timber storehouse, but
    the stone tower needs great luck or many torches. Two of three things decide it: the storehouse, the tower and the parade.
  ru: >-
    С трёх сторон форт прикрыт озером, с четвёртой — валом. Тяжёлое орудие может разбить бревенчатый склад, а для каменной
    башни нужна большая удача или много факелов. Дело решают два пункта из трёх: склад, башня и плац.
turns: 6
table: [40, 42]
terrain:
  - {name: {en: Long Lake, ru: Долгое озеро}, kind: water, area: [[0, 0], [40, 0], [40, 19], [36, 16], [34, 7], [29, 2.5], [11, 2.5], [6, 7], [4, 16], [0, 19]]}
  - {name: {en: West rampart, ru: Западный вал}, kind: earthwork, line: [[5, 15.5], [11, 18.5], [18, 18.5]]}
  - {name: {en: East rampart, ru: Восточный вал}, kind: earthwork, line: [[22, 18.5], [29, 18.5], [35, 15.5]]}
  - {kind: road, line: [[20, 12], [20, 24], [24, 33], [23, 43]], width: 2.5}
  - {kind: hill, area: [[4, 35], [9, 32], [15, 33], [17, 38], [14, 42], [4, 42]]}
  - {name: {en: Battery, ru: Батарея}, kind: earthwork, line: [[7, 35.5], [9, 34], [13, 34], [15, 35.5]]}
  - {name: {en: Sap, ru: Сапа}, kind: earthwork, line: [[24.5, 28], [31, 27]]}
  - {kind: rocks, area: [[3, 23], [8, 22.5], [9, 26], [4, 27.5]]}
  - {kind: bushes, area: [[13, 25.5], [17.5, 25], [18, 28], [13.5, 28.5]]}
  - {kind: woods, area: [[40, 23], [35, 25], [33, 32], [35, 42], [40, 42]]}
buildings:
  - id: storehouse
    name: {en: Storehouse, ru: Склад}
    rect: [9, 7.5, 7, 4]
    material: reinforced
    openings: [{kind: door, at: [16, 9.5]}, {kind: window, at: [11, 11.5]}, {kind: window, at: [14, 11.5]}]
  - id: tower
    name: {en: Stone tower, ru: Каменная башня}
    rect: [26, 8, 4, 4]
    material: stone
    levels: 2
    openings: [{kind: door, at: [26, 10]}, {kind: window, at: [27, 12], level: 1}, {kind: window, at: [29, 12], level: 1}, {kind: window, at: [28, 12]}]
guns:
  - {id: siege-gun, name: {en: Siege gun, ru: Осадное орудие}, kind: heavy, at: [11, 35.7], facing: 5, crew: siege-crew}
  - {id: fort-gun, name: {en: Fort gun, ru: Крепостное орудие}, kind: light, at: [25, 17.2], facing: 180, crew: fort-crew}
places:
  parade: {name: {en: Parade, ru: Плац}, around: [20.5, 12.5], within: 4}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        This is what the summer was for. Wreck the storehouse, set the tower alight, or end with six men on the parade: any
        two will make the fort beat a parley. The gun and its crew cost you nothing, and everyone carries a torch.
      ru: >-
        Ради этого и было всё лето. Разрушьте склад, подожгите башню или закончите бой с шестью людьми на плацу: любые два дела
        заставят форт сдаться. Орудие с расчётом достаётся вам даром, а факел есть у каждого.
    edge: south
    deploy: [16, 33, 22, 8]
    goals:
      - {id: stores, name: {en: Wreck the storehouse, ru: Разрушить склад}, if: {destroyed: storehouse}, points: 2}
      - {id: tower, name: {en: Fire the tower, ru: Поджечь башню}, if: {any: [{alight: tower}, {destroyed: tower}]}, points: 2}
      - {id: parade, name: {en: Reach the parade, ru: Пробиться на плац}, if: {present: british, in: parade, at_least: 6}, points: 2}
    units:
      - {id: siege-crew, name: {en: Royal Artillery, ru: Королевские артиллеристы}, profile: gunners, at: [[9.5, 35.8], [12.5, 35.8], [10.2, 37], [11.8, 37]]}
      - {id: b-van, profile: grenadiers, figures: 8, gear: [torches]}
      - {id: b-main, profile: regulars, figures: 10, gear: [torches]}
      - {id: b-flank, profile: light_infantry, figures: 6, gear: [torches]}
      - {id: b-rear, profile: rangers, figures: 6, gear: [torches]}
      - {id: b-leader, profile: officer}
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        Hold for six turns, and the frost will raise the siege for you. You may lose one of the storehouse, the tower and the
        parade, but not two. Keep out of the storehouse, and save your canister for the assault.
      ru: >-
        Продержитесь шесть ходов, и осаду за вас снимут заморозки. Из склада, башни и плаца можно потерять что-то одно, но не
        два. В склад не заходите, а картечь берегите для приступа.
    edge: north
    deploy: [7, 5, 26, 13]
    goals:
      - {id: keep-stores, name: {en: Keep the storehouse, ru: Сберечь склад}, if: {not: {done: stores}}, points: 2}
      - {id: keep-tower, name: {en: Keep the tower, ru: Сберечь башню}, if: {not: {done: tower}}, points: 2}
      - {id: keep-parade, name: {en: Keep the parade, ru: Удержать плац}, if: {not: {done: parade}}, points: 2}
    units:
      - {id: fort-crew, name: {en: Colony gunners, ru: Колониальные канониры}, profile: gunners, at: [[23.5, 17.2], [26.5, 17.2], [25, 15.7]]}
      - {id: f-main, profile: marines, figures: 9}
      - {id: f-van, profile: regulars, figures: 10}
      - {id: f-flank, profile: canadians, figures: 5}
      - {id: f-leader, profile: officer}
