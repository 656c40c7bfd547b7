# A race by boat and by ford for an island. In the campaign, the musters take the place of these units.
format: 1
name: {en: The Narrows, ru: Теснина}
summary:
  en: Two flotillas race for an island, while those with no seat wade out to it.
  ru: Две флотилии спешат к острову, а кому не хватило места, идут к нему вброд.
briefing:
  en: >-
    Each side has a bateau with a swivel in its bow, and a canoe. The largest units that fit start in them, and the rest wade
    out along a shoal. The island's two points score in every turn, and the old trading hut at the end.
  ru: >-
    У каждой стороны есть бато с вертлюжной пушкой на носу и каноэ. В них начинают самые крупные отряды, какие поместятся, а
    остальные идут по отмели. Два мыса острова приносят очки каждый ход, а старая торговая изба — в конце.
turns: 5
table: [48, 36]
terrain:
  - {name: {en: North reach, ru: Северный плёс}, kind: water, area: [[4, 0], [48, 0], [48, 9], [43, 11], [42, 16], [33, 16], [31, 11], [27, 7], [20, 7], [16, 11], [15, 16], [6, 16], [5, 8]]}
  - {name: {en: South reach, ru: Южный плёс}, kind: water, area: [[44, 36], [0, 36], [0, 27], [5, 25], [6, 20], [15, 20], [17, 25], [21, 29], [28, 29], [32, 25], [33, 20], [42, 20], [43, 28]]}
  - {name: {en: West shoal, ru: Западная отмель}, kind: stream, area: [[8, 16], [13, 16], [13, 20], [8, 20]]}
  - {name: {en: East shoal, ru: Восточная отмель}, kind: stream, area: [[35, 16], [40, 16], [40, 20], [35, 20]]}
  - {kind: rocks, area: [[21, 8.5], [26, 8.5], [27, 11], [23.5, 12], [20.5, 11]]}
  - {kind: rocks, area: [[27, 27.5], [22, 27.5], [21, 25], [24.5, 24], [27.5, 25]]}
  - {kind: woods, area: [[16.5, 14], [19, 13], [20, 17], [19.5, 22], [17, 22]]}
  - {kind: woods, area: [[31.5, 22], [29, 23], [28, 19], [28.5, 14], [31, 14]]}
  - {kind: woods, area: [[0, 0], [3.5, 0], [4.5, 8], [3, 12], [0, 12]]}
  - {kind: woods, area: [[48, 36], [44.5, 36], [43.5, 28], [45, 24], [48, 24]]}
buildings:
  - id: hut
    name: {en: Trading hut, ru: Торговая изба}
    rect: [22, 16, 4, 4]
    openings: [{kind: door, at: [24, 16]}, {kind: door, at: [24, 20]}, {kind: window, at: [22, 18]}, {kind: window, at: [26, 18]}]
boats:
  - {id: b-bateau, name: {en: British bateau, ru: Британский бато}, kind: bateau, at: [6, 32.5], facing: 90}
  - {id: b-canoe, name: {en: British canoe, ru: Британское каноэ}, kind: canoe, at: [7, 28], facing: 90}
  - {id: f-bateau, name: {en: French bateau, ru: Французский бато}, kind: bateau, at: [42, 3.5], facing: 270}
  - {id: f-canoe, name: {en: French canoe, ru: Французское каноэ}, kind: canoe, at: [41, 8], facing: 270}
guns:
  - {id: b-swivel, name: {en: British swivel, ru: Британская пушка}, kind: swivel, boat: b-bateau}
  - {id: f-swivel, name: {en: French swivel, ru: Французская пушка}, kind: swivel, boat: f-bateau}
places:
  north-point: {name: {en: North point, ru: Северный мыс}, around: [23.5, 10], within: 3}
  south-point: {name: {en: South point, ru: Южный мыс}, around: [24.5, 26], within: 3}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        An army can't use this valley while French boats can pass the island. The south point is nearer to you. Take it, and
        then choose between the hut and the north point. The canoe holds a unit of six.
      ru: >-
        Пока мимо острова ходят французские лодки, армии в этой долине делать нечего. Южный мыс к вам ближе. Возьмите его, а
        потом выбирайте между избой и северным мысом. В каноэ помещается отряд из шести человек.
    edge: west
    deploy: [0, 12, 5.5, 12]
    goals:
      - {id: points, name: &points {en: Hold the points, ru: Держать мысы}, each: {held: [north-point, south-point], by: british}, every_turn: true}
      - {id: hut, name: &hut {en: Hold the hut, ru: Занять избу}, if: {held: hut, by: british}, points: 3}
      - {id: home, name: &home {en: Bring half home, ru: Вернуть половину}, if: {alive: british, at_least: 1/2}}
    units:
      - {id: b-main, profile: provincials, figures: 10, aboard: b-bateau}
      - {id: b-flank, profile: warriors, figures: 6, aboard: b-canoe}
      - {id: b-van, profile: light_infantry, figures: 6}
      - {id: b-leader, profile: ranger officer}
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        All that the fort eats comes down this lake, and the Abenaki fish here every summer. The north point is nearer to you.
        Take it, and then choose between the hut and the south point. The canoe holds a unit of six.
      ru: >-
        Всё, чем кормится форт, приходит по этому озеру, и абенаки рыбачат здесь каждое лето. Северный мыс к вам ближе.
        Возьмите его, а потом выбирайте между избой и южным мысом. В каноэ помещается отряд из шести человек.
    edge: east
    deploy: [42.5, 12, 5.5, 12]
    goals:
      - {id: points, name: *points, each: {held: [north-point, south-point], by: french}, every_turn: true}
      - {id: hut, name: *hut, if: {held: hut, by: french}, points: 3}
      - {id: home, name: *home, if: {alive: french, at_least: 1/2}}
    units:
      - {id: f-main, profile: marines, figures: 9, aboard: f-bateau}
      - {id: f-flank, profile: canadians, figures: 6, aboard: f-canoe}
      - {id: f-van, profile: canadians, figures: 6}
      - {id: f-leader, profile: canadian officer}
