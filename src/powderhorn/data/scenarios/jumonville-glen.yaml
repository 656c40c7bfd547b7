# A breakout: high ground, rain, hidden warriors with bows, and leaving the table.
format: 1
name: {en: "Jumonville Glen, 1754", ru: "Лощина Жюмонвиля, 1754"}
summary:
  en: A French party, surprised in its camp at dawn, must break out past Virginians and hidden warriors.
  ru: Французский отряд, застигнутый на рассвете в лагере, прорывается мимо виргинцев и укрывшихся воинов.
briefing:
  en: >-
    28 May 1754. After a night's march in the rain, George Washington's Virginians and Tanaghrisson's warriors
    have found Ensign Jumonville's party camped under a rock ledge. The real fight lasted about a quarter of an
    hour, and helped to start a world war. Here the French have time to seize their muskets. Rain shortens every
    spotting distance.
  ru: >-
    28 мая 1754 года. После ночного марша под дождём виргинцы Джорджа Вашингтона и воины Танагриссона нашли отряд
    прапорщика Жюмонвиля, стоявший лагерем под скальным уступом. Настоящий бой длился около четверти часа и стал
    одной из причин мировой войны. Здесь французы успевают схватить мушкеты. Дождь сокращает дальность обнаружения.
turns: 4
table: [36, 48]
weather: rain
options: {hidden_movement: true, one_use: unit}
terrain:
  - {id: ledge, name: {en: Ledge, ru: Уступ}, kind: hill, area: [[0, 20], [5, 19], [9, 22], [10.5, 28], [9.5, 35], [10.5, 41], [8, 48], [0, 48]]}
  - {kind: stream, line: [[21, 49], [24, 42], [23.5, 35], [26, 28], [25.5, 21], [29, 14], [33, 10], [37, 9]], width: 1.2}
  - {name: {en: Trail to Fort Duquesne, ru: Тропа к форту Дюкен}, kind: road, line: [[17, 41], [18, 33], [16.5, 26], [18.5, 18], [17, 9], [18.5, -1]], width: 2}
  - {kind: rocks, area: [[8, 25], [10.5, 24.5], [12, 28.5], [11, 34.5], [12, 41], [10, 44], [8, 41], [7.5, 34]]}
  - {kind: woods, area: [[0, 22], [4, 21.5], [6, 26], [5, 33], [6, 40], [5, 48], [0, 48]]}
  - {kind: woods, area: [[36, 18], [31.5, 19], [29, 23.5], [29.5, 30], [27.5, 36], [28.5, 43], [27, 48], [36, 48]]}
  - {kind: woods, area: [[0, 0], [12, 0], [13.5, 5], [12.5, 10], [13.5, 14], [9, 16], [4, 14.5], [0, 16]]}
  - {kind: woods, area: [[23.5, 0], [36, 0], [36, 6], [31, 7], [27, 11.5], [23, 12], [21.5, 8], [22.5, 4]]}
  - {kind: bushes, area: [[24, 23.5], [23.5, 26], [22, 26.5], [21, 26], [20, 24.5], [21, 22.5], [22, 21], [23, 22]]}
  - {kind: bushes, area: [[15.5, 19.5], [15, 20.5], [14, 21], [12.5, 20.5], [11.5, 20], [12, 18.5], [13.5, 17.5], [15, 18.5]]}
  - {kind: rocks, area: [[22.5, 33], [22, 34], [21, 35], [19.5, 33.5], [20, 32], [20.5, 31.5], [21.5, 31.5]]}
  - {name: {en: Fallen tree, ru: Поваленное дерево}, kind: earthwork, line: [[13, 37], [16, 36]]}
  - {name: {en: Baggage, ru: Поклажа}, kind: crates, line: [[14, 46], [17, 46.5]]}
sides:
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        You came with a summons for the Virginians to quit the Ohio country, and they have answered with muskets. Fort
        Duquesne must hear of it. Get fifteen figures off the north edge within four turns.
      ru: >-
        Вы несли виргинцам требование покинуть земли Огайо, а они ответили мушкетами. Об этом должны узнать в форте
        Дюкен. За четыре хода уведите пятнадцать фигур за северный край стола.
    edge: south
    objective: {kind: breakthrough, figures: 15, edge: north}
    deploy: [13, 31, 12, 15]
    units:
      - {id: first-marines, name: {en: First marines, ru: Первый взвод}, profile: marines, figures: 12}
      - {id: second-marines, name: {en: Second marines, ru: Второй взвод}, profile: marines, figures: 12}
      - {id: canadians, name: {en: Canadians, ru: Канадцы}, profile: canadians, figures: 9, hidden: false}
      - {id: jumonville, name: {en: Jumonville, ru: Жюмонвиль}, profile: officer, move: 5}
      - {id: second-officer, name: {en: His second, ru: Его помощник}, profile: officer, move: 5}
  - id: virginians
    name: {en: Virginians and Mingo, ru: Виргинцы и минго}
    briefing:
      en: >-
        Let fewer than fifteen get away. Virginia claims the Ohio, and takes this party for spies. Tanaghrisson and his
        Mingo (Ohio Iroquois) warriors have their own quarrel: the French are building forts in their country against
        his warning, and he means to bind the British to act. His men wait hidden across the trail.
      ru: >-
        Уйти должно меньше пятнадцати. Виргиния считает Огайо своим, а этот отряд — лазутчиками. У Танагриссона и его
        воинов-минго (ирокезов Огайо) свой счёт: французы строят форты на их земле вопреки его предупреждению, и он
        хочет заставить британцев действовать. Его люди скрытно ждут у тропы.
    edge: north
    objective: deny
    units:
      - {id: ledge-company, name: {en: Behind the ledge, ru: Отряд за уступом}, profile: provincials, figures: 10, deploy: [1, 36, 6, 11]}
      - {id: brook-company, name: {en: By the brook, ru: Отряд у ручья}, profile: provincials, figures: 10, deploy: [29, 38, 7, 9]}
      - {id: west-company, name: {en: West of the trail, ru: Отряд к западу от тропы}, profile: provincials, figures: 10, deploy: [0, 26, 5, 9]}
      - {id: east-company, name: {en: East of the trail, ru: Отряд к востоку от тропы}, profile: provincials, figures: 10, deploy: [30, 18, 6, 10]}
      - {id: bowmen, name: {en: Mingo bowmen, ru: Лучники минго}, profile: warriors, figures: 6, weapons: [bow, thrown], deploy: [6, 2, 24, 14]}
      - {id: mingo, name: {en: Mingo warriors, ru: Воины минго}, profile: warriors, figures: 4, deploy: [6, 2, 24, 14]}
