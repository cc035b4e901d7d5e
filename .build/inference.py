"""Works out the class of a variable or an expression, as far as the source says."""

import ast

TABLE = "WorkingTable"
WITH_STRUCT = ("CardRules", "Behavior", "Menu", "Observer", "Episode", "PublicFacts", "State")
STRUCT_OF = {name: f"{name}Struct" for name in WITH_STRUCT}
STRUCT_OF |= {TABLE: STRUCT_OF["State"], f"View | {TABLE}": STRUCT_OF["PublicFacts"]}
_BUILT_IN = {"int": "long long", "Cards": "tuple", "Actions": "tuple", "Faces": "frozenset"}
_BUILT_IN |= {"SimplePlays": "dict"}
_CLASS_OF_FIELD = {"_cards": "CardRules", "_table": TABLE, "_observer": "Observer"}
_SCOPES = ast.GeneratorExp | ast.Lambda | ast.FunctionDef | ast.Yield | ast.YieldFrom


def class_of(node, classes):
    match node:
        case ast.Name(name):
            return classes.get(name)
        case ast.Call(ast.Name(name)) if name == TABLE:
            return TABLE
        case ast.Attribute(base, "cards") if class_of(base, classes) == TABLE:
            return "CardRules"
        case ast.Attribute(base, name) if name != "_cards" or class_of(base, classes) == TABLE:
            return _CLASS_OF_FIELD.get(name)
        case ast.Subscript(ast.Attribute(base, "kinds")) if class_of(base, classes) == "CardRules":
            return "Behavior"
    return None


def classes_in(function, owner):
    """Return the class of each of a function's variables, where it is known."""
    if not is_one_scope(function):
        return {}  # Cython would declare the variables anew in each inner scope, and hide them.
    classes = {"self": owner} if owner else {}
    for argument in function.args.args:
        name = argument.annotation and ast.unparse(argument.annotation)
        # A state may come from a caller, who must get our own error for a wrong type.
        if name and (name != "State" or owner == TABLE):
            classes[argument.arg] = name
    for node in nodes_in(function):
        if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
            classes[node.target.id] = ast.unparse(node.annotation)
        elif isinstance(node, ast.Assign):
            for target, value in _pairs(node):
                if isinstance(target, ast.Name) and (found := class_of(value, classes)):
                    classes.setdefault(target.id, found)
    return classes


def c_types(function, owner):
    """Return the C type of each variable that can have one."""
    classes = classes_in(function, owner)
    is_inside = {TABLE, "Observer"} & {*classes.values()} and not function.args.kwonlyargs
    types = STRUCT_OF | _BUILT_IN if is_inside else STRUCT_OF  # No caller's values get inside.
    classes.pop("seed", None)  # It may be far larger than a C integer.
    return {name: types[cls] for name, cls in classes.items() if cls in types}


def nodes_in(function):
    return [node for statement in function.body for node in ast.walk(statement)]


def is_one_scope(function):
    return not any(isinstance(node, _SCOPES) for node in nodes_in(function))


def _pairs(assignment):
    target, value = assignment.targets[0], assignment.value
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        return zip(target.elts, value.elts, strict=False)
    return [(target, value)]
