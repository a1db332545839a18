//! The tables in a data folder.

use std::fmt;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Builder, RuleSet, Table, TableError};

/// What the app builds for itself: about 50 MB in all.
const SMALL: [(&str, u8); 5] =
    [("wari", 13), ("oware", 13), ("kalah", 14), ("awari", 14), ("kalah:capture=empty", 14)];

/// The tables of one data folder. Clones share the files that are open.
#[derive(Clone)]
pub struct Tables(Arc<Shared>);

struct Shared {
    folder: PathBuf,
    open: Mutex<Open>,
    warn: Box<dyn Fn(&TableError) + Send + Sync>,
}

#[derive(Default)]
struct Open {
    tables: Vec<Table>,
    told: Vec<TableError>,
}

impl Tables {
    /// The tables under `data`. Each fault that is found in their files is told to `warn`, once.
    pub fn new(data: &Path, warn: impl Fn(&TableError) + Send + Sync + 'static) -> Tables {
        Tables(Arc::new(Shared { folder: data.join("tables"), open: Mutex::default(), warn: Box::new(warn) }))
    }

    /// Where the files of one table are.
    pub fn folder(&self, rules: RuleSet) -> PathBuf {
        self.0.folder.join(rules.file_name())
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.0.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The table as far as its files go now. It is cheap enough to ask before each search.
    pub fn get(&self, rules: RuleSet) -> Table {
        let mut open = self.open();
        let place = open.tables.iter().position(|table| table.rules == rules).unwrap_or_else(|| {
            open.tables.push(Table::empty(rules));
            open.tables.len() - 1
        });
        open.tables[place].refresh(&self.folder(rules));
        let table = open.tables[place].clone();
        drop(open);
        self.report(&table);
        table
    }

    /// Warns of any fault that using `table` has come upon.
    pub fn report(&self, table: &Table) {
        table.fault().into_iter().for_each(|fault| self.warn(fault));
    }

    fn warn(&self, fault: TableError) {
        let mut open = self.open();
        if !open.told.contains(&fault) {
            (self.0.warn)(&fault);
            open.told.push(fault);
        }
    }

    /// Saves the layers that `table` has only in memory. A failure is a warning, since the table is still good.
    pub fn keep(&self, table: &Table) {
        let unsaved: Vec<_> = (0..).zip(&table.layers).filter(|(_, layer)| !layer.has_file()).collect();
        let (rules, folder) = (table.rules, self.folder(table.rules));
        if unsaved.is_empty() || matches!(table.fault, Some(TableError::Version { .. })) {
            return;
        }
        let saved = self.lock(rules).and_then(|_lock| {
            unsaved.iter().try_for_each(|(seeds, layer)| layer.save(&folder, rules, *seeds))
        });
        saved
            .err()
            .filter(|error| *error != TableError::Busy(rules))
            .into_iter()
            .for_each(|error| self.warn(error));
    }

    /// Builds those of the app's small tables that are not there. One that another process is building is left to it.
    pub fn build_small(&self, builder: &Builder) -> Result<(), TableError> {
        let small =
            SMALL.into_iter().filter_map(|(name, seeds)| Some((RuleSet::of(name.parse().ok()?)?, seeds)));
        for (rules, seeds) in small {
            match builder.build(self, rules, seeds) {
                Ok(_) | Err(TableError::Busy(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Keeps other builders out of a table's folder until the file is dropped or the process ends.
    pub(crate) fn lock(&self, rules: RuleSet) -> Result<File, TableError> {
        let folder = self.folder(rules);
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
        let lock = lock.map_err(TableError::at(&folder))?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(TableError::Busy(rules)),
            Err(TryLockError::Error(error)) => Err(TableError::at(&folder)(error)),
        }
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Tables").field(&self.0.folder).finish()
    }
}
