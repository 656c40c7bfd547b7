# A convoy: objects that are hauled, an ambush set up in secret, and a prize that either side can drive away.
format: 1
name: {en: The flour wagons, ru: Обоз с мукой}
summary:
  en: Continentals bring three wagons over a creek, where Loyalists and Seneca lie in wait.
  ru: Континентальная пехота ведёт три повозки через ручей, у которого ждут лоялисты и сенека.
briefing:
  en: >-
    The upper Susquehanna, September 1779. An American army has burnt the Seneca towns and their corn, and is now on half
    rations itself. Both sides need this flour. A unit beside a wagon hauls it 4″ in an action, and may march with it but
    not shoot. No wagon crosses a fence or a marsh.
  ru: >-
    Верховья Саскуэханны, сентябрь 1779 года. Американская армия сожгла селения сенека вместе с кукурузой и теперь сама
    сидит на половинном пайке. Эта мука нужна обеим сторонам. Отряд рядом с повозкой тянет её на 4″ за действие и может
    идти вместе с ней, но не стрелять. Через изгородь и болото повозка не пройдёт.
turns: 6
table: [54, 36]
terrain:
  - {name: {en: The river, ru: Река}, kind: water, area: [[0, 33], [9, 32], [19, 33.5], [30, 32.5], [41, 33.5], [54, 32], [54, 36], [0, 36]]}
  - {kind: stream, line: [[39, -1], [36.5, 7], [38, 14], [36, 22], [37.5, 28], [36.5, 34]], width: 1.8}
  - {kind: road, line: [[-1, 23], [9, 23.5], [18, 22], [27, 23], [36, 22], [45, 20.5], [55, 21.5]], width: 3}
  - {kind: road, line: [[27, 23], [26, 16], [27.5, 9], [26, -1]], width: 2}
  - {kind: bridge, line: [[33.8, 22.25], [38.5, 21.6]], width: 4}
  - {kind: woods, area: [[0, 0], [23.5, 0], [24.5, 6], [23, 11.5], [18, 13], [13, 10.5], [7, 12], [0, 10]]}
  - {kind: woods, area: [[29.5, 0], [36.5, 0], [34.5, 7], [35, 12.5], [32, 14], [29.8, 11]]}
  - {kind: woods, area: [[41.5, 0], [54, 0], [54, 13], [49, 14.5], [44, 13.5], [40.5, 10]]}
  - {kind: marsh, area: [[30, 27.5], [33.5, 26], [35.5, 28], [35, 31.8], [30, 31.5], [28.5, 29.5]]}
  - {kind: bushes, area: [[42, 25.5], [45, 24.5], [48, 25.5], [47.5, 28.5], [44, 29.5], [41.5, 28]]}
  - {kind: rocks, area: [[29.5, 17], [31.5, 16], [33.5, 17], [33, 19], [30.5, 19.3]]}
  - {kind: orchard, area: [[8, 14.5], [16, 14.5], [16.5, 18], [8.5, 19]]}
  - {kind: fence, line: [[7, 20.3], [17.5, 19.2], [17.3, 15]]}
  - {kind: fence, line: [[12, 30.5], [12, 27], [18, 26.3]]}
buildings:
  - id: cabin
    name: {en: Empty cabin, ru: Пустая хижина}
    rect: [19.5, 26.5, 5, 4]
    openings:
      - {kind: door, at: [22, 26.5]}
      - {kind: window, at: [19.5, 28.5]}
      - {kind: window, at: [24.5, 28.5]}
places:
  army-road: {name: {en: East road, ru: Восточная дорога}, edge: east, from: 17, to: 26}
  trail: {name: {en: North trail, ru: Северная тропа}, edge: north, from: 22, to: 31}
objects:
  - {id: lead-wagon, name: {en: Leading wagon, ru: Передняя повозка}, at: [13, 22.8], hauled: 4}
  - {id: middle-wagon, name: {en: Middle wagon, ru: Средняя повозка}, at: [8, 23.4], hauled: 4}
  - {id: rear-wagon, name: {en: Rear wagon, ru: Задняя повозка}, at: [3, 23.2], hauled: 4}
triggers:
  - when: turn_start
    if: [{turn: 3}, {attacked: americans, at_least: 1}, {roll: 4+}]
    then: {arrive: picket}
    say: {en: The army's picket has heard the firing., ru: Армейский пикет услышал стрельбу.}
results:
  1: {en: minor victory, ru: малая победа}
  4: {en: major victory, ru: крупная победа}
sides:
  - id: americans
    name: {en: Americans, ru: Американцы}
    briefing:
      en: >-
        The army can't march home without bread. Haul the wagons off by the east road within six turns. Whoever hauls can't
        shoot, so choose when to push on and when to stand and fight. Once you are attacked, a picket of riflemen may come
        to meet you from turn three.
      ru: >-
        Без хлеба армии не дойти до дома. За шесть ходов выведите повозки по восточной дороге. Кто тянет, тот не стреляет,
        так что решайте, когда идти вперёд, а когда принять бой. Если на вас нападут, с третьего хода навстречу может
        выйти пикет стрелков.
    edge: west
    deploy: [0, 20.5, 18, 6]
    goals:
      - {id: delivered, name: {en: Bring the flour through, ru: Довезти муку}, each: {left: [lead-wagon, middle-wagon, rear-wagon], through: army-road, by: americans}, points: 2}
      - {id: escort, name: {en: Keep the escort together, ru: Сохранить конвой}, if: {alive: americans, at_least: 1/2}}
    units:
      - {id: first-platoon, name: {en: First platoon, ru: Первый взвод}, profile: regulars, figures: 10}
      - {id: second-platoon, name: {en: Second platoon, ru: Второй взвод}, profile: regulars, figures: 10}
      - {id: levies, name: {en: State troops, ru: Войска штата}, profile: provincials, figures: 8}
      - {id: light-company, name: {en: Light infantry, ru: Лёгкая пехота}, profile: light_infantry, figures: 6}
      - {id: major, name: {en: Major, ru: Майор}, profile: officer}
      - {id: picket, name: {en: Picket, ru: Пикет}, profile: riflemen, figures: 6, reserve: {called: true, through: army-road}}
  - id: british
    name: {en: Seneca and Loyalists, ru: Сенека и лоялисты}
    briefing:
      en: >-
        The Seneca fight for their own country, and their families at Niagara have nothing for the winter. The Loyalists
        want the rebel army starved out of the valley where their farms were. You set up unseen. A wagon that you hold at
        the end is worth something, and one hauled off by the north trail is worth more.
      ru: >-
        Сенека бьются за свою землю, а их семьям у Ниагары нечем кормиться зимой. Лоялисты хотят голодом выгнать армию
        мятежников из долины, где стояли их фермы. Вы расставляетесь втайне. Повозка, которую вы держите в конце игры,
        кое-чего стоит, а уведённая по северной тропе стоит больше.
    edge: north
    secret_setup: true
    deploy: [20, 0, 34, 13]
    goals:
      - {id: carried-off, name: {en: Feed the families, ru: Накормить семьи}, each: {left: [lead-wagon, middle-wagon, rear-wagon], through: trail, by: british}, points: 3}
      - {id: stopped, name: {en: Stop the wagons, ru: Остановить обоз}, each: {held: [lead-wagon, middle-wagon, rear-wagon], by: british}, points: 2}
      - {id: warriors-home, name: {en: Bring the warriors home, ru: Вернуть воинов домой}, if: {alive: [first-band, second-band], at_least: 1/3}}
    units:
      - {id: first-band, name: {en: First Seneca band, ru: Первый отряд сенека}, profile: warriors, figures: 5}
      - {id: second-band, name: {en: Second Seneca band, ru: Второй отряд сенека}, profile: warriors, figures: 5}
      - {id: first-loyalists, name: {en: First Loyalists, ru: Первые лоялисты}, profile: rangers, figures: 5}
      - {id: second-loyalists, name: {en: Second Loyalists, ru: Вторые лоялисты}, profile: rangers, figures: 4}
      - {id: war-chief, name: {en: Seneca war chief, ru: Военный вождь сенека}, profile: chief}
      - {id: captain, name: {en: Loyalist captain, ru: Капитан лоялистов}, profile: officer, type: irregular, move: 6, traits: [officer, scouts]}
