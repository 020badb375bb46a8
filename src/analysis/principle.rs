//! The arguments that hold for every position.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Principle {
    SomeoneWins,
    OneAtATime,
    SmallestMissing,
    OneWayToBundle,
    NoCarrying,
    ZeroLoses,
    LeftmostColumn,
    ValueChanges,
    ValueZeroLoses,
    NimSum,
    AddingP,
    MisereNim,
    TameSums,
    Pairing,
    Quotient,
    LeftOver,
    GeneralSums,
}
