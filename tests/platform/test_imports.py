"""import-linter keeps the layers. This keeps the modules within each from going round in a circle."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def check_order(graph):
    TopologicalSorter({module: graph.find_modules_directly_imported_by(module) for module in graph.modules}).prepare()


def test_no_module_imports_itself_through_others_even_for_types_or_inside_a_function():
    graph = grimp.build_graph("mafia_site", "games", "accounts", cache_dir=None)
    check_order(graph)
    graph.add_import(importer="games.live.client", imported="games.live.hub")
    with pytest.raises(CycleError):
        check_order(graph)
