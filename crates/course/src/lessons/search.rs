//! The numbers of the search lesson's figures.

use bayes::search::{HillClimb, Step};
use bayes::{Constraints, Dag, Score, Scorer};
use network::examples::plain_table;
use std::rc::Rc;

/// The lesson's lower bound, the number of DAGs by Robinson's recurrence, and the upper bound.
pub fn dag_counts(nodes: u8) -> [f64; 3] {
    let nodes = i32::from(nodes);
    let mut counts = vec![1.0];
    for n in 1..=nodes {
        let (mut count, mut signed_choices) = (0.0, -1.0);
        for k in 1..=n {
            signed_choices = -signed_choices * f64::from(n - k + 1) / f64::from(k);
            count += signed_choices * 2f64.powi(k * (n - k)) * counts[(n - k) as usize];
        }
        counts.push(count);
    }
    let pairs = nodes * (nodes - 1) / 2;
    [2f64.powi(pairs), counts[nodes as usize], 3f64.powi(pairs)]
}

/// Forty balanced cases under K2. C comes second, so that a tie between first moves goes to A → C.
pub fn xor() -> Scorer {
    let table = plain_table("A,C,B,count\nyes,no,yes,10\nyes,yes,no,10\nno,yes,yes,10\nno,no,no,10");
    Scorer::new(Rc::new(table), Score::K2)
}

/// The graph after taking the best move `steps` times, uphill or not, and the moves from there.
pub fn after_steps(scorer: &Scorer, steps: u8) -> Option<(Dag, Step)> {
    let look = |dag: &Dag| HillClimb::new(scorer, &Constraints::default(), dag.clone()).next();
    let mut dag = Dag::empty(scorer.data().variables().len());
    for _ in 0..steps {
        let best = look(&dag)?.leaders.first()?.step;
        dag.apply(best).ok()?;
    }
    look(&dag).map(|step| (dag, step))
}
