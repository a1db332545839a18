//! Verdicts against values that are known exactly.
