# A pitched battle, with a gun on each side. In the campaign, the musters replace all but the gunners.
format: 1
name: {en: Beaver Meadow, ru: Бобровый луг}
summary:
  en: All who can still march meet on the only open ground in the valley.
  ru: Все, кто ещё может идти, сходятся на единственном открытом месте в долине.
briefing:
  en: >-
    There is room here for a firing line, and each side has dragged one light gun along. The knoll and the beaver dam score in
    every turn. Every enemy who is lost scores too, for neither side will get another man this year.
  ru: >-
    Здесь есть где развернуть линию, и каждая сторона притащила по лёгкому орудию. Холм и бобровая плотина приносят очки каждый
    ход. В счёт идёт и каждый потерянный враг: пополнений в этом году уже не будет.
turns: 6
table: [54, 40]
terrain:
  - {name: {en: Beaver pond, ru: Бобровый пруд}, kind: water, area: [[46, 16], [50, 14], [54, 14.5], [54, 25.5], [50, 26], [46, 24]]}
  - {name: {en: The dam, ru: Плотина}, kind: earthwork, line: [[44.5, 16], [44, 20], [44.5, 24]]}
  - {kind: stream, line: [[43, 20], [37, 19], [31, 21], [27, 20]], width: 1.2}
  - {kind: marsh, area: [[24, 18.5], [27, 17.5], [28.5, 20], [27, 22.5], [24, 21.5]]}
  - {name: {en: The knoll, ru: Холм}, kind: hill, area: [[9, 17], [13, 14.5], [18, 16], [19, 20], [18, 24], [13, 25.5], [9, 23]]}
  - {kind: rocks, area: [[12.5, 18.5], [15.5, 18.5], [15.5, 21.5], [12.5, 21.5]]}
  - {kind: woods, area: [[0, 8], [4, 10], [5.5, 20], [4, 30], [0, 32]]}
  - {kind: woods, area: [[41, 0], [54, 0], [54, 10], [47, 11], [42, 7]]}
  - {kind: woods, area: [[41, 40], [54, 40], [54, 30], [47, 29], [42, 33]]}
  - {kind: bushes, area: [[34, 12], [38, 11.5], [39, 14], [35, 15]]}
  - {kind: bushes, area: [[34, 28], [38, 28.5], [39, 26], [35, 25]]}
guns:
  - {id: b-gun, name: {en: British gun, ru: Британское орудие}, kind: light, at: [27, 35.5], facing: 0, crew: b-crew}
  - {id: f-gun, name: {en: French gun, ru: Французское орудие}, kind: light, at: [27, 4.5], facing: 180, crew: f-crew}
places:
  knoll: {name: {en: Knoll, ru: Холм}, around: [14, 20], within: 4}
  dam: {name: {en: Dam, ru: Плотина}, around: [42, 20], within: 3}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        The colonies' men go home on the first of the month, whatever happens today. There is nothing left to save anyone for.
        Hold the knoll or the dam, and make the French come at you across the open.
      ru: >-
        Люди из колоний уйдут домой первого числа, чем бы ни кончился этот день. Беречь кого-то больше не для чего. Займите
        холм или плотину и заставьте французов идти на вас по открытому месту.
    edge: south
    deploy: [4, 33, 46, 7]
    goals:
      - {id: ground, name: &ground {en: Hold the ground, ru: Держать позиции}, each: {held: [knoll, dam], by: british}, every_turn: true, points: 2}
      - {id: losses, name: &losses {en: Break the enemy, ru: Разбить врага}, each: {lost: french}}
    units:
      - {id: b-crew, name: {en: Royal Artillery, ru: Королевские артиллеристы}, profile: gunners, at: [[25.5, 35.6], [28.5, 35.6], [27, 37]]}
      - {id: b-main, profile: regulars, figures: 10}
      - {id: b-rear, profile: provincials, figures: 10}
      - {id: b-van, profile: light_infantry, figures: 6}
      - {id: b-flank, profile: rangers, figures: 8}
      - {id: b-leader, profile: officer}
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        The lake will freeze within the week, and the Abenaki must be at their hunting. There is nothing left to save anyone
        for. Hold the knoll or the dam, and make the British come at you across the open.
      ru: >-
        Через неделю озеро встанет, а абенакам пора на охоту. Беречь кого-то больше не для чего. Займите холм или плотину и
        заставьте британцев идти на вас по открытому месту.
    edge: north
    deploy: [4, 0, 46, 7]
    goals:
      - {id: ground, name: *ground, each: {held: [knoll, dam], by: french}, every_turn: true, points: 2}
      - {id: losses, name: *losses, each: {lost: british}}
    units:
      - {id: f-crew, name: {en: Colony gunners, ru: Колониальные канониры}, profile: gunners, at: [[25.5, 4.4], [28.5, 4.4], [27, 3]]}
      - {id: f-main, profile: regulars, figures: 10}
      - {id: f-rear, profile: marines, figures: 9}
      - {id: f-van, profile: canadians, figures: 7}
      - {id: f-flank, profile: warriors, figures: 8}
      - {id: f-leader, profile: officer}
