"""A contract for import-linter: its own looks for circles between packages, not between files."""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, output


class NoCircles(Contract):
    def check(self, graph, verbose):
        modules = graph.modules
        imports = {one: graph.find_modules_directly_imported_by(one) & modules for one in modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error(" imports ".join(reversed(check.metadata["circle"])))
