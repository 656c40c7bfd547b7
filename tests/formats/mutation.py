"""Seeded damage to a file, of the kinds that a slip of the hand or a faulty tool does."""

import copy

ODD = [
    None,
    True,
    "",
    "zz",
    "a.1",
    -1,
    0,
    1,
    2,
    3,
    7,
    0.5,
    0.001,
    30,
    999,
    1e308,
    float("nan"),
    [],
    {},
    [[1, 1]],
    ["zz"],
]
JUNK = [*"[]{}:,-#&*!|>'\"%?\t\n\0 09.", "\n---\n", "<<: ", "!!binary ", "!!int ", "&a ", "*a ", '"\\U99999999"', "é"]


def places(data):
    children = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else []
    for key, value in children:
        yield data, key
        yield from places(value)


def mutate_data(data, random):
    data = copy.deepcopy(data)
    spots = list(places(data))
    holder, key = random.choice(spots)
    other_holder, other_key = random.choice(spots)
    luck = random.random()
    if luck < 0.15:
        del holder[key]
    elif luck < 0.35:
        holder[key] = copy.deepcopy(other_holder[other_key])
    elif luck < 0.45 and isinstance(holder, list):
        holder.append(copy.deepcopy(holder[key]))
    elif luck < 0.7 and type(holder[key]) in (int, float):
        holder[key] += random.choice([-5, -1, -0.5, 0.5, 1, 5])
    else:
        holder[key] = copy.deepcopy(random.choice(ODD))
    return data


def mutate_text(text, random):
    at = random.randrange(len(text))
    return text[:at] + random.choice(["", *JUNK]) + text[at + random.choice([0, 0, 1, 5, len(text)]) :]
