"""The ``picture`` directive: code, followed by the picture that its last line makes."""

import ast

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import pyuno


class PictureDirective(SphinxDirective):
    """Names carry over between the pictures of one page."""

    has_content = True

    def run(self):
        code = "\n".join(self.content)
        *statements, last = ast.parse(code).body
        found = self.env.temp_data.setdefault("pyuno_pictures", {"pyuno": pyuno})
        exec("\n".join(map(ast.unparse, statements)), found)
        shown = nodes.literal_block(code, code, language="python")
        return [shown, inline(eval(ast.unparse(last), found))]


def inline(svg):
    return nodes.raw("", f'<div class="picture">{svg}</div>', format="html")


def setup(app):
    app.add_directive("picture", PictureDirective)
    return {"parallel_read_safe": True}
