//! Bakes the credited tile pictures and the worlds into `OUT_DIR`, in a form small enough for a
//! web page, and gathers the texts there.

#[cfg(feature = "app")]
mod art;
mod texts;

fn main() {
    // The library embeds this folder, and cargo would not notice a new file in it.
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed={}", texts::SOURCE);
    let out = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("set by cargo"));
    texts::gather(&out).expect("the texts can be read");
    #[cfg(feature = "app")]
    art::bake(&out).expect("the art bakes");
}
