//! Calls a function of any signature that LeetCode uses. The compiler works out `Signature`, which
//! is there only to keep the implementations for different functions apart.

use super::value::Value;
use serde_json::Value as Json;

pub trait Method<Signature> {
    const COUNT: usize;
    type Arguments;

    /// Takes `COUNT` values, each with its line.
    fn read(values: &[(usize, Json)]) -> Result<Self::Arguments, String>;

    /// Returns what LeetCode would show.
    fn call(&self, arguments: Self::Arguments) -> String;
}

/// The type of a parameter: a `Value`, or `&mut` of one. The argument waits in a slot, from which
/// it is either taken or borrowed, so only a borrowed one is still there after the call.
pub trait Parameter<Passing> {
    type Stored: Value;
    type Passed<'a>;

    fn pass(slot: &mut Option<Self::Stored>) -> Self::Passed<'_>;
}

pub struct Taken;
pub struct Borrowed;

impl<T: Value> Parameter<Taken> for T {
    type Stored = T;
    type Passed<'a> = T;

    fn pass(slot: &mut Option<T>) -> T {
        slot.take().unwrap()
    }
}

impl<T: Value> Parameter<Borrowed> for &mut T {
    type Stored = T;
    type Passed<'a> = &'a mut T;

    fn pass(slot: &mut Option<T>) -> &mut T {
        slot.as_mut().unwrap()
    }
}

/// The type of a result: a `Value`, or `()`.
pub trait Outcome {
    fn shown(&self) -> Option<String>;
}

impl<T: Value> Outcome for T {
    fn shown(&self) -> Option<String> {
        Some(self.show())
    }
}

impl Outcome for () {
    fn shown(&self) -> Option<String> {
        None
    }
}

fn argument<T: Value>((line, json): &(usize, Json)) -> Result<Option<T>, String> {
    let value = T::read(json).map_err(|cause| format!("line {line}: {cause}"));
    value.map(Some)
}

/// Implements `Method` for functions with all these parameters, and with each smaller number.
/// Of the two `Fn` bounds, the first tells the compiler the types, and the second lets us lend.
macro_rules! methods {
    () => {};
    ($($slot:ident $type:ident $passing:ident,)+) => {
        impl<Function, R: Outcome, $($type: Parameter<$passing>, $passing),+>
            Method<(R, $(($type, $passing)),+)> for Function
        where
            Function: Fn($($type),+) -> R + for<'a> Fn($($type::Passed<'a>),+) -> R,
        {
            const COUNT: usize = [$(stringify!($slot)),+].len();
            type Arguments = ($(Option<$type::Stored>,)+);

            fn read(values: &[(usize, Json)]) -> Result<Self::Arguments, String> {
                let [$($slot),+] = values else { unreachable!() };
                Ok(($(argument($slot)?,)+))
            }

            fn call(&self, ($(mut $slot,)+): Self::Arguments) -> String {
                fn call<$($type,)+ R>(function: impl Fn($($type),+) -> R, ($($slot,)+): ($($type,)+)) -> R {
                    function($($slot),+)
                }
                let result: R = call(self, ($($type::pass(&mut $slot),)+));
                let shown = result.shown()$(.or_else(|| $slot.as_ref().map(Value::show)))+;
                shown.unwrap_or_else(|| "null".into())
            }
        }
        methods!(@shorter $($slot $type $passing,)+);
    };
    (@shorter $slot:ident $type:ident $passing:ident, $($rest:tt)*) => { methods!($($rest)*); };
}

methods!(a A Pa, b B Pb, c C Pc, d D Pd, e E Pe, f F Pf, g G Pg, h H Ph, i I Pi,);
