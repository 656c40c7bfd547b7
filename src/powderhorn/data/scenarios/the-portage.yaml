# A relief: a runner, reserves that a trigger calls, and ground that scores in every turn.
format: 1
name: {en: Relief of the portage, ru: Выручка на волоке}
summary:
  en: A French guard holds a landing against rangers and Mohawk, while a runner goes for help.
  ru: Французский караул держит пристань против рейнджеров и мохоков, пока гонец бежит за помощью.
briefing:
  en: >-
    The lakes above Montreal, August 1758. Every barrel for the western posts is carried over this portage, and a
    handful of marines guard its landing. Their company is mending the road a mile to the east. It may hear the
    firing, or it may have to be fetched.
  ru: >-
    Озёра выше Монреаля, август 1758 года. Каждую бочку для западных постов переносят через этот волок, а пристань
    охраняет горстка морских пехотинцев. Их рота чинит дорогу в миле к востоку. Может быть, там услышат стрельбу, а
    может быть, за ротой придётся послать.
turns: 5
table: [48, 36]
terrain:
  - {name: {en: The lake, ru: Озеро}, kind: water, area: [[0, 24], [4, 26.5], [8, 30.5], [14, 32], [21, 32.5], [26, 34], [28, 36], [0, 36]]}
  - {kind: stream, line: [[33, -1], [35, 6], [33.5, 13], [35, 21], [33, 28], [28.5, 33], [26, 35]], width: 1.5}
  - {kind: road, line: [[14.6, 31.8], [16.5, 25.5], [22, 23.5], [29, 22], [35, 21.5], [42, 19.5], [49, 20]], width: 2.5}
  - {kind: bridge, line: [[33, 21.7], [37, 21]], width: 3}
  - {kind: woods, area: [[0, 0], [30, 0], [31, 4], [28, 7.5], [23, 6.5], [18, 8], [12, 7], [7, 10], [4.5, 15], [0, 17]]}
  - {kind: woods, area: [[38, 0], [48, 0], [48, 14], [44, 15], [39.5, 13], [38, 7]]}
  - {kind: woods, area: [[48, 25], [43, 24.5], [38.5, 27], [36, 32], [36.5, 36], [48, 36]]}
  - {kind: rocks, area: [[27, 13], [29.5, 12], [31.5, 13.5], [31, 16.5], [28.5, 17.5], [26.5, 15.5]]}
  - {kind: bushes, area: [[12, 12], [15, 11], [18, 11.8], [17.5, 14], [14, 14.8], [11.8, 14]]}
  - {kind: marsh, area: [[0, 19], [3, 19.5], [5.5, 22.5], [6, 26], [3.8, 25.5], [0, 23]]}
  - {kind: earthwork, line: [[9, 25], [9.5, 20.5], [13, 19], [20, 19], [23, 20.5]]}
  - {kind: barrels, line: [[23.5, 26], [24, 29]]}
  - {kind: crates, line: [[10, 27], [11.5, 29]]}
buildings:
  - id: magazine
    name: {en: Storehouse, ru: Склад}
    rect: [17.5, 26.8, 5, 4]
    material: reinforced
    openings:
      - {kind: door, at: [20, 26.8], width: 1.5}
      - {kind: window, at: [17.5, 28.8]}
      - {kind: window, at: [22.5, 28.8]}
places:
  landing: {name: {en: Landing, ru: Пристань}, around: [16, 24.5], within: 5}
  east-road: {name: {en: East road, ru: Восточная дорога}, edge: east, from: 15, to: 25}
triggers:
  - when: turn_start
    if: {any: [{done: word}, {roll: {3: 5+, 4: 3+, 5: 2+}}]}
    then: {arrive: [captain, company-marines, canadians]}
    say: {en: Drums on the east road. The company is coming., ru: На восточной дороге бьют барабаны. Рота идёт на выручку.}
results:
  1: {en: minor victory, ru: малая победа}
  4: {en: major victory, ru: крупная победа}
sides:
  - id: french
    name: {en: French, ru: Французы}
    briefing:
      en: >-
        If the portage is cut, the western posts will have nothing to give their allies this winter. Keep the guard alive
        behind the bank, and send the runner off by the east road: the company marches as the next turn starts. Without
        him it may come from turn three. The Canadians with it have a harvest waiting, and want the business done today.
      ru: >-
        Если волок перережут, западным постам нечем будет одарить союзников этой зимой. Берегите караул за валом и
        отправьте гонца по восточной дороге: рота выступит в начале следующего хода. Без него она может подойти с
        третьего хода. Канадцев, что идут с ней, дома ждёт жатва, и они хотят кончить дело сегодня.
    edge: south
    deploy: [10, 19.5, 13, 7]
    goals:
      - {id: word, name: {en: Send for help, ru: Послать за помощью}, if: {left: runner, through: east-road}}
      - id: relieved
        name: {en: Hold until relieved, ru: Продержаться до выручки}
        if: [{present: [captain, company-marines, canadians], in: landing, at_least: 4}, {alive: [first-guard, second-guard], at_least: 1}]
        points: 3
      - {id: stores, name: {en: Save the stores, ru: Сберечь припасы}, if: {alight: magazine, at_most: 0}, points: 2}
    units:
      - {id: first-guard, name: {en: First guard, ru: Первый караул}, profile: marines, figures: 8}
      - {id: second-guard, name: {en: Second guard, ru: Второй караул}, profile: marines, figures: 8}
      - {id: runner, name: {en: Runner, ru: Гонец}, profile: canadians, figures: 1, at: [[14, 27]]}
      - {id: ensign, name: {en: Ensign, ru: Прапорщик}, profile: officer, move: 5}
      - {id: company-marines, name: {en: Marines, ru: Морская пехота}, profile: marines, figures: 8, reserve: {called: true, through: east-road}}
      - {id: canadians, name: {en: Canadians, ru: Канадцы}, profile: canadians, figures: 6, reserve: {called: true, through: east-road}}
      - {id: captain, name: {en: Captain, ru: Капитан}, profile: officer, move: 5, reserve: {called: true, through: east-road}}
  - id: british
    name: {en: Rangers and Mohawk, ru: Рейнджеры и мохоки}
    briefing:
      en: >-
        The general wants the portage shut: take the landing, and fire the storehouse. The Mohawk have come on their own
        council's word, to turn the western trade toward their towns, and will not be spent like hired men. Stop the runner
        if you can. Every turn that you hold the landing counts.
      ru: >-
        Генерал велел закрыть волок: возьмите пристань и подожгите склад. Мохоки пришли по решению своего совета, чтобы
        повернуть западную торговлю к своим селениям, и не дадут тратить себя как наёмников. Остановите гонца, если
        сможете. Каждый ход, пока пристань ваша, идёт в счёт.
    edge: north
    deploy: [0, 0, 30, 5]
    goals:
      - {id: cut, name: {en: Hold the landing, ru: Держать пристань}, if: {held: landing, by: british}, every_turn: true}
      - {id: fire, name: {en: Fire the storehouse, ru: Поджечь склад}, if: {alight: magazine}, points: 2}
      - {id: overrun, name: {en: Break the guard, ru: Разбить караул}, if: {lost: [first-guard, second-guard], at_least: 3/4}, points: 2}
    units:
      - {id: first-rangers, name: {en: First rangers, ru: Первые рейнджеры}, profile: rangers, figures: 6, gear: [torches]}
      - {id: second-rangers, name: {en: Second rangers, ru: Вторые рейнджеры}, profile: rangers, figures: 6, gear: [torches]}
      - {id: mohawk, name: {en: Mohawk warriors, ru: Воины мохоков}, profile: warriors, figures: 8}
      - {id: lieutenant, name: {en: Ranger lieutenant, ru: Лейтенант рейнджеров}, profile: officer, type: irregular, move: 6, traits: [officer, scouts]}
      - {id: chief, name: {en: Mohawk chief, ru: Вождь мохоков}, profile: chief}
