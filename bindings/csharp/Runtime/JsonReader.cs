// Reads the engine's replies, which are always valid JSON with no spaces between its parts.
using System;
using System.Collections.Generic;
using System.Text;

namespace FrayEngine
{
    sealed class JsonReader
    {
        static readonly char[] Ends = { ',', ']', '}' };
        string text;
        int at;

        public static Json Read(string text) => new JsonReader { text = text }.ReadValue();

        Json ReadValue()
        {
            if (Take('{')) return new Json(ReadMembers());
            if (Take('[')) return new Json(ReadItems());
            if (text[at] == '"') return new Json(ReadText());
            string word = text.Substring(at, text.IndexOfAny(Ends, at) - at);
            at += word.Length;
            if (word == "null") return new Json(null);
            if (word == "true" || word == "false") return new Json(word == "true");
            return new Json(new Json.Digits { Text = word });
        }

        bool Take(char mark)
        {
            if (text[at] != mark) return false;
            at++;
            return true;
        }

        Dictionary<string, Json> ReadMembers()
        {
            var members = new Dictionary<string, Json>();
            for (; !Take('}'); Take(','))
            {
                string key = ReadText();
                Take(':');
                members[key] = ReadValue();
            }
            return members;
        }

        List<Json> ReadItems()
        {
            var items = new List<Json>();
            for (; !Take(']'); Take(',')) items.Add(ReadValue());
            return items;
        }

        string ReadText()
        {
            var read = new StringBuilder();
            for (at++; !Take('"');) read.Append(Take('\\') ? ReadEscape() : text[at++]);
            return read.ToString();
        }

        char ReadEscape()
        {
            if (!Take('u')) return "\"\\/\b\f\n\r\t"["\"\\/bfnrt".IndexOf(text[at++])];
            at += 4;
            return (char)Convert.ToUInt16(text.Substring(at - 4, 4), 16);
        }
    }
}
