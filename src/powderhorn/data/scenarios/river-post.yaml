# Boats, swivels and a stockade, with an objective in two parts.
format: 1
name: {en: The river post, ru: Пост на реке}
summary:
  en: Boats round the bend at dusk, under the swivels of a stockade, to burn its storehouse and get away.
  ru: В сумерках лодки выходят из-за излучины под вертлюжные пушки острога, чтобы сжечь склад и уйти.
briefing:
  en: >-
    A winter's powder and trade goods lie in the storehouse. Two figures row a boat while the rest shoot, and
    stepping ashore costs 2″. A swivel belongs to whoever stands beside it: one figure fires it, two reload it in
    one action, and one can spike it for good. The palisade stops shot and sight, but for its loopholes and gates.
  ru: >-
    На складе лежат порох и товары на всю зиму. Двое гребут, остальные стреляют; высадка стоит 2″. Вертлюжная пушка
    принадлежит тому, кто стоит рядом: один стреляет, двое перезаряжают за одно действие, и один же может
    заклепать её навсегда. Частокол не пропускает ни пуль, ни взгляда — кроме бойниц и ворот.
turns: 7
table: [48, 36]
weather: dusk
terrain:
  - name: {en: River, ru: Река}
    kind: water
    area: [[11, 0], [10.5, 8], [12, 16], [15.5, 22], [21, 24.5], [27, 23.5], [34, 23], [41, 20.5], [48, 19], [48, 29], [42, 30.5], [34, 33], [24, 34], [15, 32.5], [7.5, 27], [3, 18], [1.5, 9], [2, 0]]
  - {kind: road, line: [[33, 21.5], [33, 16], [36.5, 12.5], [41, 12], [44, 7], [45, -1]], width: 2}
  - id: stockade
    name: {en: Stockade, ru: Острог}
    kind: palisade
    line: [[26, 17], [25, 16], [25, 6], [39, 6], [39, 16], [38, 17], [26, 17]]
    openings:
      - {kind: gate, at: [33, 17], width: 2}
      - {kind: gate, at: [39, 12.2], width: 2, open: false}
      - {kind: loophole, at: [27.5, 17]}
      - {kind: loophole, at: [30, 17]}
      - {kind: loophole, at: [36, 17]}
      - {kind: loophole, at: [25, 14.5]}
      - {kind: loophole, at: [25, 12]}
      - {kind: loophole, at: [25, 9]}
      - {kind: loophole, at: [39, 15]}
      - {kind: loophole, at: [32, 6]}
  - {kind: crates, line: [[27, 20.5], [29, 21.7], [31, 21.7]]}
  - {kind: barrels, line: [[35, 20.7], [37, 20.2]]}
  - {kind: woods, area: [[11.5, 0], [24, 0], [22, 3], [18.5, 4.5], [16.5, 9], [13.5, 10], [11.2, 8]]}
  - {kind: woods, area: [[0, 15], [2.3, 18.5], [6.8, 27.5], [14, 33], [16, 36], [0, 36]]}
  - {kind: marsh, area: [[24, 34.3], [34, 33.3], [42, 30.8], [48, 29.3], [48, 36], [21, 36]]}
  - {kind: marsh, area: [[11.3, 10.5], [14, 11.5], [15, 16], [18.5, 20], [19.5, 23.5], [15.7, 21.8], [12.3, 16]]}
  - {kind: bushes, area: [[21.5, 14], [21.5, 16.5], [21, 17], [20, 17], [18.5, 15.5], [18.5, 14], [19, 13], [20, 13]]}
  - {kind: crops, area: [[42, 14], [47, 13], [47.5, 17], [42.5, 18]]}
buildings:
  - id: storehouse
    name: {en: Storehouse, ru: Склад}
    rect: [28, 8, 6, 4]
    openings:
      - {kind: door, at: [31, 12], width: 1.5}
      - {kind: window, at: [28, 10]}
      - {kind: window, at: [34, 10]}
boats:
  - {id: gunboat, name: {en: Lead bateau, ru: Головной бато}, kind: bateau, at: [4.5, 6], facing: 178}
  - {id: bateau, name: {en: Second bateau, ru: Второй бато}, kind: bateau, at: [8.3, 4], facing: 180}
  - {id: canoe, name: {en: Canoe, ru: Каноэ}, kind: canoe, at: [8, 12], facing: 170}
guns:
  - {id: bow-swivel, name: {en: Bow swivel, ru: Носовая пушка}, kind: swivel, boat: gunboat}
  - {id: wall-swivel, name: {en: Wall swivel, ru: Пушка у бойницы}, kind: swivel, at: [25.6, 14.5]}
  - {id: landing-swivel, name: {en: Landing swivel, ru: Пушка у пристани}, kind: swivel, at: [28.6, 20.6]}
sides:
  - id: british
    name: {en: British and Mohicans, ru: Британцы и могикане}
    briefing:
      en: >-
        Burn the storehouse to the ground, and get five figures away by the east edge, on foot or by water, within
        seven turns. The Mohicans of Stockbridge serve under their own officers, for pay and for an alliance that they
        expect to protect their land at home.
      ru: >-
        За семь ходов сожгите склад дотла и уведите пять фигур за восточный край — по суше или по воде. Могикане из
        Стокбриджа служат под началом своих офицеров: за жалованье и ради союза, который, как они рассчитывают,
        защитит их землю.
    edge: north
    objective: {all: [{kind: raid, buildings: [storehouse]}, {kind: breakthrough, figures: 5, edge: east}]}
    units:
      - {id: rangers, name: {en: Rangers, ru: Рейнджеры}, profile: rangers, figures: 10, gear: [torches], aboard: gunboat}
      - {id: light-bobs, name: {en: Light infantry, ru: Лёгкая пехота}, profile: light_infantry, figures: 8, gear: [torches], aboard: bateau}
      - {id: captain, name: {en: Captain, ru: Капитан}, profile: officer, type: irregular, move: 6, aboard: gunboat}
      - {id: mohicans, name: {en: Mohicans, ru: Могикане}, profile: warriors, figures: 6, aboard: canoe}
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        Save the storehouse, or see that fewer than five raiders live to tell of it. They are easiest to hit while they
        are on the water. Man both swivels, and shut the water gate in time. From turn three the hunters may be back.
      ru: >-
        Сберегите склад или сделайте так, чтобы ушло меньше пяти налётчиков. Легче всего попасть в них, пока они на
        воде. Поставьте людей к обеим вертлюжным пушкам и вовремя заприте водяные ворота. С третьего хода могут вернуться
        охотники.
    edge: east
    objective: deny
    deploy: [25.5, 6.5, 13, 10]
    units:
      - {id: boatmen, name: {en: Voyageurs, ru: Вояжёры}, profile: canadians, at: [[28.2, 19.65], [29.6, 20.8], [29.4, 19.7], [30.7, 21], [27.2, 19.7]]}
      - {id: marines, name: {en: Marines, ru: Морская пехота}, profile: marines, figures: 8}
      - {id: traders, name: {en: Traders, ru: Торговцы}, profile: militia, figures: 6}
      - {id: hunters, name: {en: Hunting party, ru: Охотники}, profile: canadians, figures: 6, reserve: {from_turn: 3, need: 3}}
      - {id: commandant, name: {en: Commandant, ru: Комендант}, profile: officer}
