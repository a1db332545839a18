//! Self-play and training. `docs/training.md` describes the method.

mod book;
mod features;
mod fit;
mod gradient;
mod lanes;
mod phases;
mod run;
mod samples;
mod self_play;
mod shard;

use std::io::Write;
use std::path::{Path, PathBuf};

pub use features::{fit_weights, logistic_fit};
pub use fit::Recipe;
pub use phases::{PhaseFit, fit_phases};
pub use run::{Event, Run};
pub use samples::Samples;
pub use shard::Shard;

use siembra_engine::EvaluationError;

/// Why training stopped.
#[derive(Debug, thiserror::Error)]
pub enum TrainError {
    /// A file could not be read or written.
    #[error("{}: {}", .0.display(), .1)]
    Io(PathBuf, std::io::Error),
    /// A shard cannot be used.
    #[error("{}: {}. Remove it, and it will be played again", .0.display(), .1)]
    Shard(PathBuf, String),
    /// A network cannot be used.
    #[error("{}: {}", .0.display(), .1)]
    Network(PathBuf, EvaluationError),
    /// The folder has no games to learn from.
    #[error("{} has no shards to learn from", .0.display())]
    NoShards(PathBuf),
    /// The deciding match could not be played.
    #[error(transparent)]
    Match(#[from] crate::matches::MatchError),
}

/// Writes a file whole or not at all, so that a run can be killed at any moment.
fn save(path: &Path, bytes: &[u8]) -> Result<(), TrainError> {
    let write = || {
        let folder = path.parent().unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error| TrainError::Io(path.to_owned(), error))
}
