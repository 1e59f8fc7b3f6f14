// A reply, or a part of one. netstandard2.0 has no JSON of its own, and Unity's cannot read maps.
using System;
using System.Collections.Generic;
using System.Globalization;

namespace FrayEngine
{
    /// <summary>A JSON value. Asking it for what it is not throws InvalidCastException.</summary>
    public sealed class Json
    {
        /// <summary>A number stays as the engine wrote it, so that it goes back unchanged.</summary>
        internal sealed class Digits
        {
            public string Text;
        }

        /// <summary>Null, a bool, a string, Digits, or a list or a dictionary of Json.</summary>
        internal readonly object Value;

        internal Json(object value)
        {
            Value = value;
        }

        public Json this[string key] => Members[key];
        public Json this[int index] => Items[index];
        public bool Has(string key) => Members.ContainsKey(key);

        public IReadOnlyDictionary<string, Json> Members => As<Dictionary<string, Json>>();
        public IReadOnlyList<Json> Items => As<List<Json>>();
        public string Text => As<string>();
        public bool Flag => As<bool>();
        public bool IsNull => Value == null;
        public double Number => double.Parse(As<Digits>().Text, CultureInfo.InvariantCulture);
        public long Whole => long.Parse(As<Digits>().Text, NumberStyles.Float, CultureInfo.InvariantCulture);

        /// <summary>As JSON text.</summary>
        public override string ToString() => JsonWriter.Write(this);

        T As<T>()
        {
            if (Value is T) return (T)Value;
            throw new InvalidCastException($"this JSON value is not a {typeof(T).Name}");
        }
    }
}
