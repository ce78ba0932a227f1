"""Compares what other tools read from the site's exports with what the site meant.

Run it through `make interop`. A network is compared as its cells: a dictionary from
(child, state, the parents' states by name) to a probability, so no order of rows can hide a fault.
"""

import itertools
import json
import math
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pyagrum
from pgmpy.readwrite import BIFReader, BIFWriter

SITE, RSCRIPT = sys.argv[1:]
failures = []


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


def check(what, passed, detail=""):
    print(f"  {'ok  ' if passed else 'FAIL'} {what} {detail}")
    if not passed:
        failures.append(what)


def spelling(export):
    return lambda name: dict(export["renamed"]).get(name, name)


def structure(graph, spell=str):
    names = [spell(name) for name in graph["nodes"]]
    return sorted(names), sorted(
        (names[tail], names[head]) for tail, head in graph["edges"]
    )


def cell(child, assignment):
    return child, frozenset(assignment)


def cells_of(network, names, states):
    cells = {}
    for child, table in enumerate(network["tables"]):
        family = [
            *sorted(tail for tail, head in network["edges"] if head == child),
            child,
        ]
        rows = itertools.product(*(states[node] for node in family))
        for labels, probability in zip(rows, table, strict=True):
            cells[
                cell(
                    names[child],
                    zip((names[node] for node in family), labels, strict=True),
                )
            ] = probability
    return cells


def check_cells(what, found, expected, tolerance):
    """`found` may have more cells: those of a state that was added to a constant variable."""
    worst = max(
        abs(found.get(key, math.inf) - probability)
        for key, probability in expected.items()
    )
    check(
        what, worst <= tolerance, f"({len(expected)} probabilities, within {worst:.0e})"
    )


def pgmpy_cells(model):
    cells = {}
    for cpd in model.get_cpds():
        rows = itertools.product(*(cpd.state_names[name] for name in cpd.variables))
        for labels, probability in zip(rows, cpd.values.flatten(), strict=True):
            cells[cell(cpd.variable, zip(cpd.variables, labels, strict=True))] = (
                probability
            )
    return cells


def pyagrum_cells(network):
    cells = {}
    for name in network.names():
        table = network.cpt(name)
        for place in table.loopIn():
            cells[cell(name, place.todict(withLabels=True).items())] = table.get(place)
    return cells


def bnlearn_cells(path):
    rows = [line.split("\t") for line in path.read_text().splitlines()]
    return {
        cell(row[1], zip(row[1::2], row[2::2], strict=True)): float(row[0])
        for row in rows
    }


def check_graphviz(study, folder):
    drawing = json.loads(run("dot", "-Tjson", folder / "graph.dot"))
    shown = [
        "\n".join(op["text"] for op in node["_ldraw_"] if op["op"] == "T")
        for node in drawing["objects"]
    ]
    graph = {
        "nodes": shown,
        "edges": [(edge["tail"], edge["head"]) for edge in drawing["edges"]],
    }
    check(
        "Graphviz draws the DOT with every name as text",
        structure(graph) == structure(study["truth"]),
    )
    (folder / "laid-out.dot").write_text(run("dot", "-Tdot", folder / "graph.dot"))
    read = json.loads(run(SITE, folder / "laid-out.dot"))
    check("the site reads Graphviz's DOT", structure(read) == structure(study["truth"]))


def check_graph_text(tool, study, folder):
    expected = structure(study["truth"], spelling(study[tool]))
    nodes = (folder / f"{tool}-nodes.txt").read_text().splitlines()
    arcs = [
        tuple(line.split("\t"))
        for line in (folder / f"{tool}-arcs.txt").read_text().splitlines()
    ]
    check(f"{tool} reads its own format", (sorted(nodes), sorted(arcs)) == expected)
    read = json.loads(run(SITE, folder / f"{tool}-model.txt"))
    check(f"the site reads what {tool} writes back", structure(read) == expected)


def check_bif(study, folder):
    truth, path = study["truth"], str(folder / "network.bif")
    model, network = BIFReader(path).get_model(), pyagrum.loadBN(path)
    # Names and states are declared in the data's order.
    names = [network.variable(node).name() for node in range(network.size())]
    states = [
        network.variable(name).labels()[: len(old)]
        for name, old in zip(names, truth["states"], strict=True)
    ]
    pairs = zip(
        itertools.chain(truth["nodes"], *truth["states"]),
        itertools.chain(names, *states),
        strict=True,
    )
    changed = {(old, new) for old, new in pairs if old != new}
    check(
        "every changed name is reported",
        changed == set(map(tuple, study["bif"]["renamed"])),
    )

    expected = cells_of(truth, names, states)
    check_cells(
        "bnlearn reads the BIF", bnlearn_cells(folder / "cells.txt"), expected, 1e-15
    )
    check_cells("pgmpy reads the BIF", pgmpy_cells(model), expected, 1e-15)
    # pyAgrum reads single precision, and bnlearn writes seven digits.
    check_cells("pyAgrum reads the BIF", pyagrum_cells(network), expected, 1e-7)

    (folder / "pgmpy.bif").write_text(str(BIFWriter(model)))
    network.saveBIF(str(folder / "pyAgrum.bif"))
    (folder / "pyAgrum.dot").write_text(network.toDot())
    for tool in ["bnlearn", "pgmpy", "pyAgrum"]:
        read = json.loads(run(SITE, folder / f"{tool}.bif"))
        check_cells(
            f"the site reads {tool}'s BIF",
            cells_of(read, read["nodes"], read["states"]),
            expected,
            1e-6,
        )
    for tool in ["bnlearn", "pyAgrum"]:
        read = json.loads(run(SITE, folder / f"{tool}.dot"))
        check(
            f"the site reads {tool}'s DOT",
            structure(read) == structure({**truth, "nodes": names}),
        )


def check_scripts(study, folder):
    worst = 0
    for index, script in enumerate(study["scripts"]):
        printed = float(
            (folder / f"score-{index}.R.out").read_text().removeprefix("[1]")
        )
        error = abs(printed - script["score"]) / max(1, abs(script["score"]))
        worst = max(worst, error)
        if not error <= 1e-10:
            check(script["name"], False, f"R printed {printed}, not {script['score']}")
    with_bnlearn = sum(
        "library(bnlearn)" in script["text"] for script in study["scripts"]
    )
    detail = f"({len(study['scripts'])} scripts, {with_bnlearn} with bnlearn, within {worst:.0e})"
    check("R prints the same score", worst <= 1e-10, detail)


def check_tikz(study, folder):
    if not shutil.which("pdflatex"):
        print("  skip TikZ, as pdflatex is not on PATH")
        return
    # pdfLaTeX has no font for the other characters.
    picture = study["tikz"]["text"].encode("ascii", "ignore").decode()
    preamble = r"\documentclass{article}\usepackage{tikz}\begin{document}"
    (folder / "graph.tex").write_text(f"{preamble}\n{picture}\\end{{document}}\n")
    run("pdflatex", "-halt-on-error", "-no-shell-escape", "graph.tex", cwd=folder)
    check("LaTeX compiles the TikZ", (folder / "graph.pdf").exists())


for study in json.loads(run(SITE)):
    print(study["name"])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, export in [
            ("graph.dot", "dot"),
            ("model.txt", "bnlearn"),
            ("dagitty.txt", "dagitty"),
            ("network.bif", "bif"),
        ]:
            (folder / file).write_text(study[export]["text"])
        for index, script in enumerate(study["scripts"]):
            (folder / f"score-{index}.R").write_text(script["text"])
        for tool in ["bnlearn", "dagitty"]:
            run(RSCRIPT, Path(__file__).resolve().with_name(f"{tool}.R"), cwd=folder)
            check_graph_text(tool, study, folder)
        for step in [check_graphviz, check_bif, check_scripts, check_tikz]:
            step(study, folder)

sys.exit(f"{len(failures)} checks failed" if failures else 0)
