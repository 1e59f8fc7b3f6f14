// Writes requests as JSON, the same in every culture.
using System;
using System.Collections;
using System.Globalization;
using System.Text;

namespace FrayEngine
{
    sealed class JsonWriter
    {
        const int MostLevels = 200;
        readonly StringBuilder written = new StringBuilder();

        public static string Write(object value)
        {
            var writer = new JsonWriter();
            writer.WriteValue(value, 0);
            return writer.written.ToString();
        }

        void WriteValue(object value, int level)
        {
            if (level > MostLevels) throw new ArgumentException("the request holds itself, or is nested too deeply");
            value = value is Json ? ((Json)value).Value : value;
            if (value == null) written.Append("null");
            else if (value is bool) written.Append((bool)value ? "true" : "false");
            else if (value is Json.Digits) written.Append(((Json.Digits)value).Text);
            // JSON's numbers do not reach 2^64. The engine reads a number in quotes, and a name in any case.
            else if (value is string || value is ulong || value is Enum) WriteText(Plain(value, null));
            else if (value is double || value is float) written.Append(Plain(value, "R"));
            else if (value.GetType().IsPrimitive || value is decimal) written.Append(Plain(value, null));
            else if (value is IDictionary) WriteMembers((IDictionary)value, level + 1);
            else if (value is IEnumerable) WriteItems((IEnumerable)value, level + 1);
            else throw new ArgumentException($"a request holds dictionaries and lists, and not a {value.GetType()}");
        }

        static string Plain(object value, string format) =>
            (value as IFormattable)?.ToString(format, CultureInfo.InvariantCulture) ?? value.ToString();

        void WriteMembers(IDictionary members, int level)
        {
            int start = written.Append('{').Length;
            foreach (DictionaryEntry member in members)
            {
                if (written.Length > start) written.Append(',');
                WriteText(Plain(member.Key, null));
                written.Append(':');
                WriteValue(member.Value, level);
            }
            written.Append('}');
        }

        void WriteItems(IEnumerable items, int level)
        {
            int start = written.Append('[').Length;
            foreach (object item in items)
            {
                if (written.Length > start) written.Append(',');
                WriteValue(item, level);
            }
            written.Append(']');
        }

        void WriteText(string text)
        {
            written.Append('"');
            foreach (char letter in text)
            {
                if (letter < ' ' || letter == '"' || letter == '\\') written.Append($"\\u{(int)letter:x4}");
                else written.Append(letter);
            }
            written.Append('"');
        }
    }
}
