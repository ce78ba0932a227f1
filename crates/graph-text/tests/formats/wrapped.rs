//! Known formats in a code fence or a call.

use crate::{check, check_error};
use graph_text::Fault::*;

const CHAIN: &str = "frost>bus|bus>late";

#[test]
fn a_code_fence_may_hold_any_format() {
    for text in [
        "```\nfrost -> bus -> late\n```",
        "```frost -> bus -> late```",
        "~~~csv\r\nfrost,bus\r\nbus,late\r\n~~~\r\n",
        "Network structure — as asked:\n\n````mermaid\ngraph TD\nfrost --> bus --> late\n````\n\n---\nThat's all.",
        "```{r}\ng <- model2network(\"[frost][bus|frost][late|bus]\")\n```",
        "```python\nedges = [('frost', 'bus'), ('bus', 'late')]\n",
    ] {
        check(text, CHAIN);
    }
}

#[test]
fn a_string_in_a_script_may_hold_any_format() {
    for text in [
        "library(dagitty)\n# It's small.\ng <- dagitty::dagitty(x = \"dag {\n\\\"frost\\\" -> bus -> late\n}\")\nplot(g)",
        "dag <- dagitty('dag { frost [pos=\"0,1\"] frost -> bus bus -> late }')",
        "library(bnlearn)\ndag = model2network('[frost][bus|frost][late|bus]')",
        "modelstring(dag) <- paste(\"[frost][bus|\",\n  \"frost][late|bus]\", sep = \"\")",
        "grViz(\"digraph { frost -> bus\\nbus -> late }\")",
        "graphviz.Source('''digraph { frost -> bus -> late }''')",
        "bn = gum.fastBN('frost->bus;' 'bus->late')",
        "\"frost -> bus -> late\"",
    ] {
        check(text, CHAIN);
    }
}

#[test]
fn an_error_keeps_its_place_in_the_whole_text() {
    check_error("天気\n```dot\ndigraph { frost -> ; }\n```", (3, 20), ExpectedName, "");
    check_error("# 天気\ng <- dagitty('dag { frost <-> bus }')", (2, 27), TwoHeaded, "frost <-> bus");
}

#[test]
fn edges_outside_are_never_passed_over() {
    check_error("```\nfrost -> bus\n```\n```\nbus,late\n```", (4, 1), Outside, "");
    check_error("```\nfrost -> bus\n```\nAlso bus → late.", (4, 10), Outside, "");
    check_error("bus -> late\n```\nfrost -> bus\n```", (1, 5), Outside, "");
    check_error("a <- dagitty('dag{frost->bus}')\nb <- dagitty('dag{bus->late}')", (2, 15), Outside, "");
    check_error(
        "g <- model2network('[frost][bus|frost]')\ng <- set.arc(g, 'bus', 'late')",
        (2, 18),
        Outside,
        "",
    );
}
