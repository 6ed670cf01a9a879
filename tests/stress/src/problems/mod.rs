//! The table of problems. Each has a folder with these files:
//!
//! | File | Holds |
//! | --- | --- |
//! | `mod` | its row: the samples, its judge, and the functions of the other files |
//! | `inputs` | how an input is answered, tidied, measured, taken apart and put together |
//! | `random` | the random tests |
//! | `fixed` | the fixed tests, which may use `random` |
//! | `report` | what a report says of an input, and of a wrong word |

mod finalists;
mod politics;
mod synonyms;

use crate::Problem;

/// Every problem.
pub const PROBLEMS: &[Problem] = &[politics::PROBLEM, synonyms::PROBLEM, finalists::PROBLEM];
