"""The facts of the server's routes, from its OpenAPI document."""


def kinds(schema):
    """What a value may be, as words."""
    if "$ref" in schema:
        yield schema["$ref"].split("/")[-1]
    for part in [*schema.get("oneOf", []), *schema.get("anyOf", []), *schema.get("allOf", [])]:
        yield from kinds(part)
    words = schema.get("enum", [schema["const"]] if "const" in schema else [])
    yield from map(repr, words)
    types = [] if words else schema.get("type", [])
    for name in [types] if isinstance(types, str) else types:
        inner = schema.get({"array": "items", "object": "additionalProperties"}.get(name))
        limits = "".join(f", {key} {schema[key]}" for key in ("minimum", "maximum") if key in schema)
        inner_kinds = kinds(inner) if isinstance(inner, dict) else ()
        yield from [f"{name} of {kind}" for kind in inner_kinds] or [name + limits]


def shape_facts(name, schema, is_request):
    yield from (f"{name} may be {kind}" for kind in kinds(schema))
    for key, part in schema.get("properties", {}).items():
        yield f"{name} has {key}"
        yield from shape_facts(f"{name}.{key}", part, is_request) if isinstance(part, dict) else ()
    required = sorted(schema.get("required", []))
    if is_request and "properties" in schema:
        yield f"{name} needs only: {' '.join(required)}".strip()
    else:
        yield from (f"{name} always has {key}" for key in required)


def bodies(message):
    return [(media, kind) for media, body in message.get("content", {}).items() for kind in kinds(body["schema"])]


def route_facts(document):
    requests = set()
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            needed = sorted(parameter["name"] for parameter in operation["parameters"] if parameter["required"])
            yield f"{route} is {operation['operationId']}, for {operation['x-access']}, and needs only: {needed}"
            for parameter in operation["parameters"]:
                yield from (f"{route} takes {parameter['name']} as {kind}" for kind in kinds(parameter["schema"]))
            for media, kind in bodies(operation.get("requestBody", {})):
                requests.add(kind)
                yield f"{route} takes {media} {kind}"
            for status, response in operation["responses"].items():
                yield from (f"{route} gives {status} {media} {kind}" for media, kind in bodies(response))
    for name, schema in document["components"]["schemas"].items():
        # A scenario's shapes are in the snapshot of formats.
        if not name.startswith("Scenario"):
            yield from shape_facts(name, schema, name in requests)
