//! Only reads its input: the least that any solution costs as a process.

fn main() -> std::io::Result<()> {
    std::hint::black_box(std::io::read_to_string(std::io::stdin())?);
    Ok(())
}
