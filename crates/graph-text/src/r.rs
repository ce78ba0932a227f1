//! An R script that holds the data as counts and prints the graph's score.

use bayes::score::AlphaEdit;
use bayes::{Dag, Dataset, Score};
use std::collections::BTreeMap;

/// The most numbers that the script's table of counts may hold.
pub const MAX_NUMBERS: usize = 1_000_000;

/// bnlearn needs a row for every case and a cell for every configuration, seen or not.
const MAX_BNLEARN_CELLS: f64 = 1e7;

/// Past this α, a difference of two `lgamma`s loses the digits that the script is there to check.
const MAX_PLAIN_ALPHA: f64 = 1000.0;

/// `None` if the table of counts would pass `MAX_NUMBERS`.
pub fn write(data: &Dataset, dag: &Dag, score: &Score) -> Option<String> {
    let mut script = counts(data)?;
    script += &parents(data, dag);
    script += &match bnlearn_arguments(data, dag, score) {
        Some(arguments) => bnlearn(&arguments),
        None => plain(dag, score),
    };
    Some(script)
}

fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            // An R string cannot hold NUL.
            '\0' => literal += "\\\\0",
            // R refuses raw marks of text direction.
            '\u{1}'..='\u{1f}' | '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                literal += &format!("\\u{:04x}", u32::from(character));
            }
            _ => literal.push(character),
        }
    }
    literal + "\""
}

/// `c(…)`, in lines short enough for R's console.
fn vector(items: impl Iterator<Item = String>) -> String {
    let (mut text, mut line_start) = (String::from("c("), 0);
    for (index, item) in items.enumerate() {
        if index > 0 && text.len() - line_start + item.len() > 80 {
            line_start = text.len();
            text += ",\n    ";
        } else if index > 0 {
            text += ", ";
        }
        text += &item;
    }
    text + ")"
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("list(\n  {}\n)", items.collect::<Vec<_>>().join(",\n  "))
}

fn counts(data: &Dataset) -> Option<String> {
    let variables = data.variables();
    let mut distinct = BTreeMap::<Vec<u8>, u64>::new();
    for row in (0..data.row_count()).filter(|&row| data.weight(row) > 0) {
        let case = (0..variables.len()).map(|variable| data.column(variable)[row]).collect();
        *distinct.entry(case).or_default() += u64::from(data.weight(row));
        if distinct.len() * (variables.len() + 1) > MAX_NUMBERS {
            return None;
        }
    }
    let states = list(variables.iter().map(|variable| vector(variable.states.iter().map(|s| string(s)))));
    let names = vector(variables.iter().map(|variable| string(&variable.name)));
    let mut script = format!(
        "# Every state counts in r, whether or not a case has it.\n\
         states <- {states}\n\
         names(states) <- {names}\n\n\
         # Each line is the number of each variable's state, then how many cases are like it.\n\
         counts <- matrix(scan(quiet = TRUE, text = \"\n"
    );
    for (case, count) in distinct {
        case.iter().for_each(|&state| script += &format!("{} ", usize::from(state) + 1));
        script += &format!(" {count}\n");
    }
    Some(script + "\"), ncol = length(states) + 1, byrow = TRUE)\nn <- counts[, ncol(counts)]\n\n")
}

fn parents(data: &Dataset, dag: &Dag) -> String {
    let family = |child| vector(dag.parents(child).iter().map(|parent| string(data.name(parent))));
    format!(
        "# The parents of each variable, in the same order.\nparents <- {}\n\n",
        list((0..dag.node_count()).map(family))
    )
}

/// `None` where bnlearn lacks the score, refuses the data, or would run out of memory or digits.
fn bnlearn_arguments(data: &Dataset, dag: &Dag, score: &Score) -> Option<String> {
    let accepted = |child| {
        let cells = data.configuration_count(dag.parents(child).with(child));
        data.arity(child) > 1 && cells <= MAX_BNLEARN_CELLS
    };
    let cells = data.case_count() as f64 * dag.node_count() as f64;
    if cells == 0.0 || cells > MAX_BNLEARN_CELLS || !(0..dag.node_count()).all(accepted) {
        return None;
    }
    match *score {
        Score::K2 => Some("type = \"k2\"".to_owned()),
        Score::Bdeu { ess } if ess <= MAX_PLAIN_ALPHA => Some(format!("type = \"bde\", iss = {ess}")),
        Score::Bds { ess } if ess <= MAX_PLAIN_ALPHA => Some(format!("type = \"bds\", iss = {ess}")),
        Score::Bic => Some("type = \"bic\"".to_owned()),
        Score::Aic => Some("type = \"aic\"".to_owned()),
        Score::Loglik => Some("type = \"loglik\"".to_owned()),
        _ => None,
    }
}

fn bnlearn(arguments: &str) -> String {
    format!(
        r#"library(bnlearn)  # install.packages("bnlearn")
cases <- list2DF(lapply(seq_along(states), function(i) {{
  factor(rep(counts[, i], n), levels = seq_along(states[[i]]), labels = states[[i]])
}}))
names(cases) <- names(states)
dag <- empty.graph(names(states))
for (i in seq_along(states)) for (from in parents[[i]]) dag <- set.arc(dag, from, names(states)[i])

print(score(dag, cases, {arguments}), digits = 15)
"#
    )
}

/// The score from its formula, in base R.
fn plain(dag: &Dag, score: &Score) -> String {
    let likelihood = |penalty| format!("  sum((m * log(m / rowSums(m)))[m > 0]){penalty}\n");
    let dirichlet = |alpha: String, largest: f64, edits: String| {
        let terms = if largest <= MAX_PLAIN_ALPHA {
            "  sum(lgamma(rowSums(alpha)) - lgamma(rowSums(alpha) + rowSums(m))) +\n    \
             sum(lgamma(alpha + m) - lgamma(alpha))\n"
        } else {
            "  # lgamma(a + m) - lgamma(a), in a form that keeps its digits when a is large.\n  \
             rise <- function(a, m) sum((lgamma(m) - lbeta(a, m))[m > 0])\n  \
             rise(alpha, m) - rise(rowSums(alpha), rowSums(m))\n"
        };
        format!("  alpha <- matrix({alpha}, nrow(m), r)\n{edits}{terms}")
    };
    let term = match score {
        Score::K2 => dirichlet("1".to_owned(), 1.0, String::new()),
        Score::Bd { alpha, edits } => {
            let edits = edits.iter().filter(|edit| dag.parents(edit.child) == edit.parents);
            let largest = edits.clone().map(|edit| edit.alpha).fold(*alpha, f64::max);
            dirichlet(alpha.to_string(), largest, edits.map(edited_alpha).collect())
        }
        Score::Bdeu { ess } => dirichlet(format!("{ess} / (r * q)"), *ess, String::new()),
        Score::Bds { ess } => dirichlet(format!("{ess} / (r * nrow(m))"), *ess, String::new()),
        Score::Bic => likelihood(" - q * (r - 1) * log(sum(n)) / 2"),
        Score::Aic => likelihood(" - q * (r - 1)"),
        Score::Loglik => likelihood(""),
    };
    format!(
        r#"family_score <- function(i) {{
  if (sum(n) == 0) return(0)
  given <- match(parents[[i]], names(states))
  r <- length(states[[i]])
  q <- prod(lengths(states)[given])
  # m[j, k] has a row for each configuration of the parents that occurs. The others add nothing.
  j <- apply(counts[, given, drop = FALSE], 1, paste, collapse = " ")
  m <- rowsum(n * outer(counts[, i], seq_len(r), "=="), j)
{term}}}

print(sum(sapply(seq_along(states), family_score)), digits = 15)
"#
    )
}

fn edited_alpha(edit: &AlphaEdit) -> String {
    let states: Vec<_> =
        edit.configuration.iter().map(|&state| (usize::from(state) + 1).to_string()).collect();
    let (child, row, state) = (edit.child + 1, states.join(" "), usize::from(edit.state) + 1);
    format!("  if (i == {child}) alpha[rownames(m) == \"{row}\", {state}] <- {}\n", edit.alpha)
}
