//! Bakes the credited tile pictures and the worlds into `OUT_DIR`, in a form small enough for a
//! web page.

#[cfg(feature = "app")]
mod art;

fn main() {
    // The library embeds this folder, and cargo would not notice a new file in it.
    println!("cargo::rerun-if-changed=levels");
    #[cfg(feature = "app")]
    {
        let out = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("set by cargo"));
        art::bake(&out).expect("the art bakes");
    }
}
