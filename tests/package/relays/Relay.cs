// As relay.c, through the C# binding. The reply of a failed call is made again from what was thrown, and those of
// "battle" and "odds" have each typed property written over the key that it reads.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using FrayEngine;

static class Relay
{
    static object Typed(object value)
    {
        var wins = value as IReadOnlyDictionary<string, Chance>;
        if (wins != null) return wins.ToDictionary(a => a.Key, a => Typed(a.Value));
        if (value is IList) return ((IList)value).Cast<object>().Select(Typed);
        if (!(value is Result)) return value;
        var whole = Members(((Result)value).Json);
        foreach (var property in value.GetType().GetProperties().Where(each => each.Name != "Json"))
        {
            string key = property.Name.ToLowerInvariant();
            if (key != "events" || whole.ContainsKey(key)) whole[key] = Typed(property.GetValue(value));
        }
        return whole;
    }

    static Dictionary<string, object> Members(Json json) => json.Members.ToDictionary(a => a.Key, a => (object)a.Value);

    static object Answer(Fray fray, Json request)
    {
        try
        {
            string call = request["call"].Text;
            if (call == "battle") return Typed(fray.Battle(request["scenario"], options: Members(request)));
            if (call == "odds") return Typed(fray.Odds(request["scenario"], options: Members(request)));
            return fray.Call(call, Members(request));
        }
        catch (FrayException error)
        {
            var first = new Dictionary<string, object>
            {
                ["status"] = error.Status, ["message"] = error.Reason, ["file"] = error.File,
                ["path"] = error.Path, ["line"] = error.Line, ["column"] = error.Column,
            };
            return new Dictionary<string, object> { ["error"] = first, ["errors"] = error.Errors };
        }
    }

    static void Main()
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE"); // It writes 0,5 for a half.
        using (var fray = new Fray())
        using (var input = new StreamReader(Console.OpenStandardInput()))
        using (var output = new StreamWriter(Console.OpenStandardOutput()))
        {
            for (string line; (line = input.ReadLine()) != null;)
                output.WriteLine(JsonWriter.Write(Answer(fray, JsonReader.Read(line))));
        }
    }
}
