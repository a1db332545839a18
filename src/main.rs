//! The `siembra` program.

fn main() {
    for entry in siembra_rules::catalogue() {
        println!("{}", entry.name);
    }
}
