//! The size of a built executable's global data.

use std::fs::File;

use anyhow::{Context, Result};
use object::{Object, ObjectSection, ReadCache, SectionKind};

use super::program::Program;

/// The kinds of section in which an executable keeps its global variables and constants.
const GLOBAL_DATA: [SectionKind; 5] = [
    SectionKind::Data,
    SectionKind::ReadOnlyData,
    SectionKind::UninitializedData,
    SectionKind::Tls,
    SectionKind::UninitializedTls,
];

/// The size as the section headers give it. The data itself is not read. A script, which a compiler's
/// wrapper may leave in place of an executable, has none.
pub fn size_mb(program: &Program) -> Result<u64> {
    let executable = File::open(&program.command[0]).context("cannot read the built program")?;
    let cache = ReadCache::new(executable);
    let Ok(file) = object::File::parse(&cache) else { return Ok(0) };
    let sections = file.sections().filter(|section| GLOBAL_DATA.contains(&section.kind()));
    let bytes = sections.map(|section| section.size()).fold(0, u64::saturating_add);
    Ok(bytes.div_ceil(1 << 20))
}
