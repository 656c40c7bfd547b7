# A raid for loot: objects that are carried, a mist that lifts, and a garrison that turns out at the alarm.
format: 1
name: {en: The withheld powder, ru: Удержанный порох}
summary:
  en: Odawa warriors come through the morning mist for the powder that they were promised.
  ru: Воины одава приходят в утреннем тумане за порохом, который им обещали.
briefing:
  en: >-
    The Great Lakes, May 1763. The British have taken over the French posts, and their general has stopped the yearly gifts
    of powder, without which no village can hunt. Six kegs lie at this trading post. One bearer carries a keg at half speed,
    and two at full speed; bearers don't shoot. The mist lifts as turn three starts.
  ru: >-
    Великие озёра, май 1763 года. Британцы заняли французские посты, и их генерал отменил ежегодные дары пороха, без
    которого ни одно селение не может охотиться. На этой фактории лежат шесть бочонков. Один носильщик несёт бочонок вдвое
    медленнее, двое — с полной скоростью; носильщики не стреляют. Туман рассеется в начале третьего хода.
turns: 5
table: [42, 40]
weather: mist
terrain:
  - {name: {en: The strait, ru: Пролив}, kind: water, area: [[42, 12], [39, 17], [38, 24], [36, 31], [35.5, 36], [33, 40], [42, 40]]}
  - {kind: road, line: [[19, 22], [18, 28], [15.5, 34], [16, 41]], width: 2.5}
  - {kind: road, line: [[19, 22], [26, 23.5], [32, 23], [37, 24]], width: 2}
  - {kind: road, line: [[19, 22], [20.5, 15], [19, 8], [20, -1]], width: 1.5}
  - {kind: woods, area: [[0, 0], [17.5, 0], [16.5, 6], [13, 9.5], [8, 9], [4.5, 13], [5, 20], [3, 26], [0, 27]]}
  - {kind: woods, area: [[22.5, 0], [42, 0], [42, 9], [37, 12], [32, 9.5], [26, 10], [22.5, 7]]}
  - {kind: bushes, area: [[32.5, 14], [35, 13.5], [36.5, 15.5], [35.5, 18], [33, 18], [31.8, 16]]}
  - {kind: crops, area: [[4, 29.5], [12, 29], [12, 35], [4.5, 36]]}
  - {kind: orchard, area: [[21, 33.5], [29, 33], [30, 37.5], [21.5, 38]]}
  - {kind: fence, line: [[8, 25], [8, 15.5], [17.5, 14.5]]}
  - {kind: fence, line: [[23, 14.5], [29.5, 15], [30, 19]]}
  - {kind: crates, line: [[31, 26], [34, 26.5]]}
  - {kind: cart, line: [[12, 26], [14.5, 27]]}
buildings:
  - id: store
    name: {en: Trader's store, ru: Лавка торговца}
    rect: [10.5, 18, 6, 4.5]
    openings:
      - {kind: door, at: [16.5, 20.3], width: 2}
      - {kind: window, at: [12, 18]}
      - {kind: window, at: [15, 18]}
      - {kind: window, at: [10.5, 20.3]}
  - id: quarters
    name: {en: Quarters, ru: Казарма}
    rect: [21.5, 26.5, 6, 4]
    material: reinforced
    openings:
      - {kind: door, at: [24.5, 26.5]}
      - {kind: window, at: [22.5, 26.5]}
      - {kind: window, at: [26.5, 26.5]}
      - {kind: window, at: [21.5, 28.5]}
      - {kind: window, at: [27.5, 28.5]}
places:
  post: {name: {en: Trading post, ru: Фактория}, rect: [8, 15, 28, 17]}
  fort-road: {name: {en: Fort road, ru: Дорога к форту}, edge: south, from: 12, to: 20}
objects:
  - {id: stored-kegs, name: {en: Kegs in the store, ru: Бочонки в лавке}, count: 2, at: store, carried: {1: 1/2, 2: 1}}
  - {id: yard-kegs, name: {en: Kegs in the yard, ru: Бочонки во дворе}, count: 2, at: [24, 20], carried: {1: 1/2, 2: 1}}
  - {id: shore-kegs, name: {en: Kegs on the shore, ru: Бочонки на берегу}, count: 2, at: [34, 22], carried: {1: 1/2, 2: 1}}
triggers:
  - {when: turn_start, if: {turn: 3}, then: {weather: clear}, say: {en: The sun burns off the mist., ru: Солнце разгоняет туман.}}
  - when: turn_start
    if: {any: [{attacked: british, at_least: 1}, {turn: 3}]}
    then: {arrive: [lieutenant, patrol]}
    say: {en: The alarm is given. A patrol turns out from the fort., ru: Поднята тревога. Из форта выходит патруль.}
results:
  1: {en: minor victory, ru: малая победа}
  4: {en: major victory, ru: крупная победа}
sides:
  - id: british
    name: {en: British, ru: Британцы}
    briefing:
      en: >-
        Your orders are that no powder leaves the post, whatever you think of them. The trader's men care more for his
        store than for the King. Every keg that is still at the post at the end counts for you. A patrol comes up from the
        fort in the turn after you are attacked, or on turn three.
      ru: >-
        Приказ гласит, что порох не должен покинуть факторию, что бы вы об этом ни думали. Людям торговца его лавка дороже
        короля. Каждый бочонок, оставшийся на фактории к концу игры, идёт вам в счёт. Патруль из форта подойдёт в следующий
        ход после нападения или на третий ход.
    edge: south
    deploy: [10, 23, 24, 9]
    goals:
      - {id: kept, name: {en: Keep the powder, ru: Сохранить порох}, each: {present: [stored-kegs, yard-kegs, shore-kegs], in: post}}
      - {id: repulse, name: {en: Make them pay for it, ru: Заставить их заплатить}, if: {lost: odawa, at_least: 1/2}, points: 2}
    units:
      - {id: sentries, name: {en: Sentries, ru: Часовые}, profile: regulars, figures: 10}
      - {id: traders, name: {en: Trader's men, ru: Люди торговца}, profile: militia, figures: 6}
      - {id: boatmen, name: {en: Boatmen, ru: Лодочники}, profile: provincials, figures: 10}
      - {id: patrol, name: {en: Patrol, ru: Патруль}, profile: regulars, figures: 8, reserve: {called: true, through: fort-road}}
      - {id: lieutenant, name: {en: Lieutenant, ru: Лейтенант}, profile: officer, reserve: {called: true, through: fort-road}}
  - id: odawa
    name: {en: Odawa, ru: Одава}
    briefing:
      en: >-
        The French paid for their place in your country, and the British were told the terms. Your families can't hunt
        without that powder. Carry the kegs off by the north edge within five turns. The council asked for powder and not
        for a battle: no keg is worth the loss of your warriors. The hunters will follow from the second turn.
      ru: >-
        Французы платили за своё место на вашей земле, и британцам эти условия объяснили. Без этого пороха вашим семьям
        не прокормиться охотой. За пять ходов унесите бочонки за северный край. Совет просил пороха, а не битвы: никакой
        бочонок не стоит гибели ваших воинов. Охотники подойдут не раньше второго хода.
    edge: north
    deploy: [0, 0, 42, 4]
    goals:
      - {id: powder, name: {en: Carry off the powder, ru: Унести порох}, each: {left: [stored-kegs, yard-kegs, shore-kegs], through: north, by: odawa}}
    units:
      - {id: first-band, name: {en: First band, ru: Первый отряд}, profile: warriors, figures: 4}
      - {id: second-band, name: {en: Second band, ru: Второй отряд}, profile: warriors, figures: 4}
      - {id: third-band, name: {en: Third band, ru: Третий отряд}, profile: warriors, figures: 4}
      - {id: hunters, name: {en: Hunters, ru: Охотники}, profile: warriors, figures: 4, reserve: {from_turn: 2}}
      - {id: chief, name: {en: War chief, ru: Военный вождь}, profile: chief}
