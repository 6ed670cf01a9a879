//! The three problems behind one type, and seeded legal tests for each. The `judge-stress`
//! binary, the test suite and the benchmark share them.

mod dice;
mod finalists;
mod politics;
mod problem;
mod rows;
mod synonyms;

pub use finalists::Reading;
pub use problem::{Answer, Problem, Test};
pub use rows::Row;
