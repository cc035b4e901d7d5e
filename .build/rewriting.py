"""Rewrites a module's syntax tree so that Cython can use the structs, and call functions in C."""

import ast
from importlib import import_module
from itertools import count

from inference import STRUCT_OF, TABLE, WITH_STRUCT, c_types, class_of, classes_in, is_one_scope

STRUCTS = "pyuno._structs"
WRITTEN_FOR_C = "_picked_by"
_STRUCT_NAMES = ", ".join(STRUCT_OF[name] for name in WITH_STRUCT)
# The exhaustive search overrides the two sources of chance, to follow every outcome.
_LEFT_AS_METHODS = ("__", "shuffle", "weighted")
_ROWS = ("array[float]", "array[int]")


class Module:
    """A module whose classes have their structs, and whose plain methods are functions too."""

    def __init__(self, name, source):
        self.name, self.tree = name, ast.parse(source)
        self.owners = {}
        self.classes = {n.name: n for n in self.tree.body if isinstance(n, ast.ClassDef)}
        for cls in self.classes.values():
            self.owners |= {m: cls.name for m in cls.body if isinstance(m, ast.FunctionDef)}
            if cls.name in WITH_STRUCT:
                cls.bases = [base for base in cls.bases if ast.unparse(base) != "Remembers"]
                cls.bases.append(ast.Name(STRUCT_OF[cls.name]))
            if cls.name in STRUCT_OF:
                self._hoist_methods(cls)
        functions = [node for node in self.tree.body if isinstance(node, ast.FunctionDef)]
        self.owners = dict.fromkeys(functions) | self.owners
        is_inner = "._engine." in name
        self.c_functions = {
            f.name: f for f in functions if _suits_c(f) and (is_inner or self.owners[f])
        }

    def fields_of(self, name):
        """Return what the methods of a class assign to ``self``."""
        methods = [method for method, owner in self.owners.items() if owner == name]
        nodes = [n for method in methods for n in ast.walk(method) if isinstance(n, ast.Attribute)]
        stored = [node for node in nodes if isinstance(node.ctx, ast.Store)]
        return sorted({node.attr for node in stored if ast.unparse(node.value) == "self"})

    def imported(self):
        """Yield each name that is imported from the package, after the module that defines it."""
        for node in self.tree.body:
            if isinstance(node, ast.ImportFrom) and node.module.startswith("pyuno."):
                values = vars(import_module(node.module))
                for alias in node.names:
                    yield getattr(values.get(alias.name), "__module__", None), alias.name

    def header(self):
        """Return the .pxd text that declares the functions which C can call directly."""
        lines = [f"from {STRUCTS} cimport {_STRUCT_NAMES}"]
        for name, function in self.c_functions.items():
            types = c_types(function, self.owners[function])
            names = [argument.arg for argument in function.args.args]
            optional = names[len(names) - len(function.args.defaults) :]
            arguments = [f"{types.get(n, 'object')} {n}{'=*' * (n in optional)}" for n in names]
            lines.append(f"cpdef {name}({', '.join(arguments)})")
        return "\n".join([*lines, ""])

    def source(self, modules, fields, aliases):
        """Return the source for Cython, given every compiled module and each struct's fields."""
        rewriter = _Rewriter(self, modules, fields, aliases)
        for function, owner in self.owners.items():
            if function.name == WRITTEN_FOR_C:
                self.tree.body.remove(function)
                rewriter.imports.add(f"from {STRUCTS} import {WRITTEN_FOR_C}")
            else:
                rewriter.rewrite(function, owner)
        # They go after the docstring and __future__.
        self.tree.body[2:2] = ast.parse("\n".join(sorted(rewriter.imports))).body
        return ast.unparse(self.tree)

    def _hoist_methods(self, cls):
        for place, method in enumerate(cls.body):
            is_fixed = method in self.owners and not method.name.startswith(_LEFT_AS_METHODS)
            if is_fixed and _suits_c(method):
                name, method.name = method.name, _function_for(cls.name, method.name)
                cls.body[place] = ast.parse(f"{name} = {method.name}").body[0]
                self.tree.body.insert(self.tree.body.index(cls), method)


class _Rewriter(ast.NodeTransformer):
    def __init__(self, module, modules, fields, aliases):
        self.module, self.fields, self.aliases = module, fields, aliases
        self.homes = {name: m.name for m in modules for name in m.c_functions if name[0].isupper()}
        compiled = {(m.name, name) for m in modules for name in m.c_functions}
        self.homes |= {name: home for home, name in compiled & {*module.imported()}}
        self.imports = {
            "import cython",
            f"from cython.cimports.{STRUCTS} import {_STRUCT_NAMES}, c_field, c_store",
        }
        self.sites = count()

    def rewrite(self, function, owner):
        self.classes, types = classes_in(function, owner), c_types(function, owner)
        names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
        self.variables = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        self.variables |= {argument.arg for argument in function.args.args}
        function.body = [*map(self.visit, function.body)]
        declared = [f"{n}={t.replace('long long', 'cython.longlong')}" for n, t in types.items()]
        if declared:
            function.decorator_list.append(_parsed(f"cython.locals({', '.join(declared)})"))

    def visit_Call(self, call):
        name, receiver = getattr(call.func, "id", None), []
        if isinstance(call.func, ast.Attribute):
            receiver = [call.func.value]
            name = _function_for(class_of(call.func.value, self.classes), call.func.attr)
        by_place = not (call.keywords or any(isinstance(a, ast.Starred) for a in call.args))
        if by_place and name in self.homes:
            call.func, call.args = ast.Name(self._imported(name)), receiver + call.args
        elif receiver:
            call.func.is_called = True
        return self.generic_visit(call)

    def visit_Attribute(self, node):
        cls, base = class_of(node.value, self.classes), self.visit(node.value)
        name = f"_{node.attr}" if cls == TABLE and node.attr in self.aliases else node.attr
        is_global = isinstance(base, ast.Name) and base.id not in self.variables
        is_read = isinstance(node.ctx, ast.Load) and not hasattr(node, "is_called")
        if is_read and not is_global and name not in self.fields.get(STRUCT_OF.get(cls), ()):
            return _call("c_field", base, ast.Constant(name), ast.Constant(next(self.sites)))
        return ast.Attribute(base, name, node.ctx)

    def visit_Assign(self, node):
        return self._stored(node, node.targets[0], adds=False)

    def visit_AugAssign(self, node):
        is_sum = isinstance(node.op, ast.Add)
        return self._stored(node, node.target, adds=True) if is_sum else self.generic_visit(node)

    def visit_JoinedStr(self, node):
        return node

    def _stored(self, node, target, *, adds):
        if isinstance(target, ast.Subscript) and class_of(target.value, self.classes) in _ROWS:
            parts = map(self.visit, [target.value, target.slice, node.value])
            return ast.Expr(_call("c_store", *parts, ast.Constant(adds)))
        return self.generic_visit(node)

    def _imported(self, name):
        if self.homes[name] == self.module.name:
            return name
        self.imports.add(f"from cython.cimports.{self.homes[name]} import {name} as c_{name}")
        return f"c_{name}"


def _suits_c(function):
    special = function.decorator_list or function.args.kwonlyargs or function.args.vararg
    return function.name != WRITTEN_FOR_C and not special and is_one_scope(function)


def _function_for(cls, method):
    return f"{cls}_{method}"


def _call(name, *arguments):
    return ast.Call(ast.Name(name), [*arguments], [])


def _parsed(expression):
    return ast.parse(expression, mode="eval").body
