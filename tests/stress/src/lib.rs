//! The three problems behind one type, and seeded legal tests for each. The `judge-stress`
//! binary, the test suite and the benchmark share them.

mod answer;
mod collisions;
mod dice;
mod finalists;
mod generator;
mod politics;
mod problem;
mod rows;
mod synonyms;

pub use answer::{Answer, Reading};
pub use generator::{Test, WorstCase};
pub use problem::Problem;
pub use rows::Row;
