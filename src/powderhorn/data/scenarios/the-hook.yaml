# Cavalry: sabres, pistols and carbines against lances (8.4, 8.5), with a convoy to fight over.
format: 1
name: {en: Lances on the Gloucester road, ru: Копья на Глостерской дороге}
summary:
  en: British dragoons turn to cover their forage wagons as Lauzun's lancers come down the road.
  ru: Британские драгуны разворачиваются, чтобы прикрыть обоз с фуражом от улан Лозена.
briefing:
  en: >-
    3 October 1781, across the river from Yorktown. A British foraging party was on its way back to Gloucester
    Point when the horsemen of Lauzun's Legion, some with lances, caught up with Tarleton's rearguard. Nobody can
    strike at a lancer in the first round of a melee. A sabre gives +1 in that round, unless a fence or rough ground
    spoils the charge, and an unfired pistol gives another. Wagoners who are lost have been scattered or taken.
  ru: >-
    3 октября 1781 года, через реку от Йорктауна. Британские фуражиры возвращались к Глостер-Пойнту, когда всадники
    легиона Лозена, частью с копьями, настигли арьергард Тарлтона. В первом раунде рукопашной по улану ударить нельзя.
    Сабля даёт в этом раунде +1, если атаке не помешали изгородь или трудная местность, а неразряженный пистолет —
    ещё +1. Потерянные возчики разбежались или попали в плен.
turns: 4
table: [36, 54]
terrain:
  - {kind: stream, line: [[-1, 45], [6, 46.5], [13, 45], [20, 46], [28, 48.5], [37, 47.5]], width: 1.5}
  - {kind: road, line: [[15, -1], [16, 10], [18.5, 20], [18, 32], [16.5, 42], [17.5, 55]], width: 3.5}
  - {kind: road, line: [[18.5, 20], [26, 17.5], [37, 17]], width: 2.5}
  - {kind: bridge, line: [[16.6, 43.5], [16.9, 47.5]], width: 4}
  - {kind: fence, line: [[12.5, 3], [13.3, 10.5], [15, 17]]}
  - {kind: fence, line: [[18.5, 3], [19, 10], [20.3, 15.5], [29, 14.3]]}
  - {kind: crops, area: [[21, 3.5], [31, 3], [31.5, 12.5], [22, 13.5]]}
  - {kind: woods, area: [[0, 6], [5, 7], [7.5, 12], [6, 18], [8, 24], [6, 30], [2.5, 33], [0, 32]]}
  - {kind: woods, area: [[36, 25], [32, 26], [29.5, 30], [31, 35], [29, 40], [32, 43.5], [36, 43]]}
  - {kind: orchard, area: [[4, 35.5], [11, 35], [11.5, 41], [4.5, 42]]}
  - {kind: fence, line: [[3, 34.3], [12.3, 33.8], [12.8, 41]]}
  - {kind: bushes, area: [[27, 26], [26.5, 27], [25, 27.5], [23.5, 27], [23.5, 26], [24, 25], [25, 24.5], [26, 25]]}
  - {kind: marsh, area: [[35, 51.5], [33.5, 52.5], [30.5, 53], [28, 53], [27.5, 51.5], [28, 50.5], [31.5, 49.5], [34, 50]]}
  - {kind: cart, line: [[19.3, 36], [19, 38.5]]}
  - {kind: cart, line: [[15.5, 38.5], [15.2, 41]]}
  - {kind: cart, line: [[18.7, 40], [18.5, 42.5]]}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        The army in Yorktown is short of food. At the end of turn four at least half of the wagoners must still be
        with you. Thin the lancers with carbines before you cross swords, and fall back on the infantry if it goes badly.
      ru: >-
        Армии в Йорктауне не хватает еды. К концу четвёртого хода с вами должна остаться хотя бы половина возчиков.
        Проредите улан из карабинов, прежде чем браться за сабли, а если дело пойдёт плохо, отходите к пехоте.
    edge: south
    objective: protection
    deploy: [8, 30, 20, 8]
    units:
      - {id: first-troop, name: {en: First troop, ru: Первый взвод драгун}, profile: dragoons, figures: 7, weapons: [sabre, pistol]}
      - {id: second-troop, name: {en: Second troop, ru: Второй взвод драгун}, profile: dragoons, figures: 4}
      - {id: foot, name: {en: Infantry, ru: Пехота}, profile: regulars, figures: 6, deploy: [5, 35, 8, 7]}
      - {id: tarleton, name: {en: Tarleton, ru: Тарлтон}, profile: officer, move: 8, weapons: [pistol, sabre], traits: [officer, cavalry]}
      - {id: lead-wagons, name: {en: Leading wagoners, ru: Передние возчики}, profile: civilians, figures: 4, row: [[17, 43.5], [17, 47]]}
      - {id: rear-wagons, name: {en: Rear wagoners, ru: Задние возчики}, profile: civilians, figures: 4, row: [[17.3, 38.5], [17, 42]]}
  - id: french
    name: {en: Lauzun's Legion, ru: Легион Лозена}
    briefing:
      en: >-
        Scatter five of the eight wagoners, or break two thirds of their escort, within four turns. Keep to the road
        and the open fields: woods cost a rider 5″.
      ru: >-
        За четыре хода рассейте пятерых возчиков из восьми или разбейте две трети их охраны. Держитесь дороги и
        открытых полей: лес отнимает у всадника 5″.
    edge: north
    objective: {any: [{kind: pillage, share: 0.6}, engagement]}
    deploy: [6, 0, 20, 7]
    units:
      - {id: lancers, name: {en: Lancers, ru: Уланы}, profile: dragoons, figures: 6, weapons: [lance, pistol]}
      - {id: more-hussars, name: {en: Second hussars, ru: Вторые гусары}, profile: dragoons, figures: 5}
      - {id: hussars, name: {en: First hussars, ru: Первые гусары}, profile: dragoons, figures: 6}
      - {id: lauzun, name: {en: Lauzun, ru: Лозен}, profile: officer, move: 8, weapons: [pistol, sabre], traits: [officer, cavalry]}
