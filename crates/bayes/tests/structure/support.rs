//! Tables and graphs from text, seeded random inputs, and slow answers that share no code with the crate.

use bayes::{Constraints, Dag, Dataset, Edge, NodeSet, Score, Scorer, Variable};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::HashMap;
use std::rc::Rc;

pub fn table(id: &str) -> Rc<Dataset> {
    let folder = if id == "asia-5000" { "tests/data" } else { "../../content/data" };
    from_csv(&std::fs::read_to_string(format!("{}/{folder}/{id}.csv", env!("CARGO_MANIFEST_DIR"))).unwrap())
}

pub fn from_csv(text: &str) -> Rc<Dataset> {
    let lines: Vec<Vec<&str>> = text.split(['\n', ';']).map(|line| line.split(',').collect()).collect();
    let (mut variables, mut columns, mut weights) = (Vec::new(), Vec::new(), None);
    for (index, &name) in lines[0].iter().enumerate() {
        let cells = lines[1..].iter().filter(|line| line[..] != [""]).map(|line| line[index]);
        if name == "count" {
            weights = Some(cells.map(|cell| cell.parse().unwrap()).collect());
            continue;
        }
        let mut states: Vec<String> = cells.clone().map(String::from).collect();
        states.sort();
        states.dedup();
        columns
            .push(cells.map(|cell| states.iter().position(|state| state == cell).unwrap() as u8).collect());
        variables.push(Variable { name: name.into(), states });
    }
    Rc::new(Dataset::new(variables, columns, weights).unwrap())
}

pub fn from_columns(arities: &[usize], columns: Vec<Vec<u8>>, weights: Option<Vec<u32>>) -> Rc<Dataset> {
    let variable = |(index, &arity)| Variable {
        name: format!("v{index}"),
        states: (0..arity).map(|state: usize| state.to_string()).collect(),
    };
    Rc::new(Dataset::new(arities.iter().enumerate().map(variable).collect(), columns, weights).unwrap())
}

pub fn edge(data: &Dataset, text: &str) -> Edge {
    let (from, to) = text.split_once("->").unwrap();
    Edge::new(data.position(from).unwrap(), data.position(to).unwrap())
}

pub fn graph(data: &Dataset, text: &str) -> Dag {
    let edges = text.split(',').filter(|item| !item.is_empty()).map(|item| edge(data, item));
    Dag::from_edges(data.variables().len(), edges).unwrap()
}

pub fn total(data: &Rc<Dataset>, score: Score, text: &str) -> f64 {
    Scorer::new(data.clone(), score).total(&graph(data, text))
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

pub fn every_score() -> [Score; 9] {
    let bd = |alpha| Score::Bd { alpha, edits: Vec::new() };
    let bdeu = |ess| Score::Bdeu { ess };
    [
        Score::K2,
        bd(0.001),
        bd(1e6),
        bdeu(1.0),
        bdeu(300.0),
        Score::Bds { ess: 2.0 },
        Score::Bic,
        Score::Aic,
        Score::Loglik,
    ]
}

/// Runs `check` once per seed. A failing test prints the seed last.
pub fn for_seeds(count: u64, check: impl Fn(&mut Pcg32)) {
    for seed in 0..count {
        println!("seed {seed}");
        check(&mut Pcg32::seed_from_u64(seed));
    }
}

/// Each variable mostly follows two earlier ones, so that edges are worth finding.
pub fn random_table(
    random: &mut Pcg32,
    arities: &[usize],
    rows: usize,
    heaviest: Option<u32>,
) -> Rc<Dataset> {
    let mut columns: Vec<Vec<u8>> = Vec::new();
    for (index, &arity) in arities.iter().enumerate() {
        let causes = [0; 2].map(|_| columns.get(random.random_range(0..=index)));
        let noise = random.random_range(0.05..0.9);
        let mut state = |row: usize| match causes {
            [Some(_), _] if !random.random_bool(noise) => {
                causes.iter().flatten().map(|cause| usize::from(cause[row])).sum()
            }
            _ => random.random_range(0..arity).min(random.random_range(0..arity)),
        };
        let column = (0..rows).map(|row| (state(row) % arity) as u8).collect();
        columns.push(column);
    }
    let weights = heaviest.map(|heaviest| (0..rows).map(|_| random.random_range(0..=heaviest)).collect());
    from_columns(arities, columns, weights)
}

pub fn random_scorer(random: &mut Pcg32, nodes: usize) -> Scorer {
    let arities: Vec<usize> = (0..nodes).map(|_| random.random_range(1..=4)).collect();
    let rows = [0, 3, 30, 300][random.random_range(0..4)];
    let heaviest = [None, None, Some(3), Some(3_000_000)][random.random_range(0..4)];
    let scores = every_score();
    Scorer::new(
        random_table(random, &arities, rows, heaviest),
        scores[random.random_range(0..scores.len())].clone(),
    )
}

/// Constraints of every kind, which allow at least one graph.
pub fn random_constraints(random: &mut Pcg32, nodes: usize) -> Constraints {
    let pairs =
        || (0..nodes * nodes).map(|pair| Edge::new(pair / nodes, pair % nodes)).filter(|e| e.from != e.to);
    loop {
        let constraints = Constraints {
            required: pairs().filter(|_| random.random_bool(0.5 / nodes as f64)).collect(),
            forbidden: pairs().filter(|_| random.random_bool(0.15)).collect(),
            roots: (0..nodes).filter(|_| random.random_bool(0.1)).collect(),
            leaves: (0..nodes).filter(|_| random.random_bool(0.1)).collect(),
            max_parents: random.random_bool(0.4).then(|| random.random_range(0..3)),
        };
        if constraints.smallest_graph(nodes).is_ok() {
            return constraints;
        }
    }
}

/// Whether these edges have no cycle and keep every constraint, by definition.
pub fn is_allowed(edges: &[Edge], constraints: &Constraints) -> bool {
    let Constraints { required, forbidden, roots, leaves, max_parents } = constraints;
    let is_open = |edge: &Edge| {
        let parents = edges.iter().filter(|other| other.to == edge.to).count();
        !(forbidden.contains(edge) || roots.contains(edge.to) || leaves.contains(edge.from))
            && max_parents.is_none_or(|cap| parents <= cap)
    };
    let mut rest = edges.to_vec();
    while let Some(first) = rest.iter().position(|edge| rest.iter().all(|other| other.to != edge.from)) {
        rest.remove(first);
    }
    rest.is_empty() && required.iter().all(|edge| edges.contains(edge)) && edges.iter().all(is_open)
}

/// Tries each pair of nodes unlinked and linked either way.
pub fn brute_force_dags(nodes: usize, constraints: &Constraints) -> Vec<Dag> {
    let pairs: Vec<Edge> = (0..nodes).flat_map(|to| (0..to).map(move |from| Edge::new(from, to))).collect();
    let spelled = |code: usize| {
        let link = |(place, &pair): (usize, &Edge)| {
            [None, Some(pair), Some(pair.reversed())][code / 3usize.pow(place as u32) % 3]
        };
        Dag::from_edges(nodes, pairs.iter().enumerate().filter_map(link)).ok()
    };
    (0..3usize.pow(pairs.len() as u32))
        .filter_map(spelled)
        .filter(|dag| is_allowed(&dag.edges().collect::<Vec<_>>(), constraints))
        .collect()
}

/// For each case in turn, the probability that the cases before it give to the child's state.
pub fn predictions(
    data: &Dataset,
    child: usize,
    parents: NodeSet,
    alpha: impl Fn(&[u8], usize) -> f64,
) -> Vec<f64> {
    let mut rows = HashMap::<Vec<u8>, Vec<f64>>::new();
    let cases = (0..data.row_count()).flat_map(|row| std::iter::repeat_n(row, data.weight(row) as usize));
    let predict = |row: usize| {
        let configuration: Vec<u8> = parents.iter().map(|parent| data.column(parent)[row]).collect();
        let prior = || (0..data.arity(child)).map(|state| alpha(&configuration, state)).collect();
        let posterior = rows.entry(configuration.clone()).or_insert_with(prior);
        let state = usize::from(data.column(child)[row]);
        let probability = posterior[state] / posterior.iter().sum::<f64>();
        posterior[state] += 1.0;
        probability
    };
    cases.map(predict).collect()
}
