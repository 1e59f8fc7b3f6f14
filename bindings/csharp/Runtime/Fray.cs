// The engine: its calls, and the exception of one that fails.
using System;
using System.Collections.Generic;

namespace FrayEngine
{
    /// <summary>An engine. Threads that share one take turns; with one each, they run at once.</summary>
    /// <remarks>A scenario or a pack is YAML or JSON text, a <see cref="Json"/>, or dictionaries and lists.</remarks>
    public sealed class Fray : IDisposable
    {
        readonly EngineHandle engine = Native.fray_open();
        readonly object calling = new object();

        /// <param name="allowFiles">Lets documents name files on disk. Never allow it for a stranger's.</param>
        public Fray(bool allowFiles = false)
        {
            if (allowFiles) Native.fray_allow_files(engine);
        }

        /// <summary>Makes any of the engine's calls.</summary>
        /// <exception cref="FrayException">The call failed.</exception>
        public Json Call(string name, IDictionary<string, object> request = null)
        {
            byte[] text = Native.Write(JsonWriter.Write(With(request, "call", name)));
            lock (calling)
            {
                Json reply = JsonReader.Read(Native.Read(Native.fray_call(engine, text)));
                if (Native.fray_last_status(engine) == 0) return reply;
                var error = new FrayException(Native.Read(Native.fray_last_message(engine)), reply["errors"]);
                GC.KeepAlive(engine);
                throw error;
            }
        }

        /// <summary>Fights once. The options are more keys of the request, such as "events" or "files".</summary>
        public Battle Battle(object scenario, ulong? seed = null, IDictionary<string, object> options = null) =>
            new Battle(Call("battle", With(With(options, "scenario", scenario), "seed", seed)));

        /// <summary>Forecasts who wins and who survives. The options include "threads" and "method".</summary>
        public Odds Odds(object scenario, ulong? seed = null, long? trials = null,
                         IDictionary<string, object> options = null) =>
            new Odds(Call("odds", With(With(With(options, "scenario", scenario), "seed", seed), "trials", trials)));

        /// <summary>Reads a pack once, for later scenarios to name in "rules".</summary>
        public void LoadPack(string name, object pack, IDictionary<string, object> options = null) =>
            Call("load_pack", With(With(options, "name", name), "pack", pack));

        /// <summary>Stops another thread's call. A forecast returns the trials that have finished.</summary>
        public void Cancel() => Native.fray_cancel(engine);

        public void Dispose()
        {
            lock (calling) engine.Dispose();
        }

        /// <summary>A copy of a request with one more key, unless its value is null.</summary>
        static Dictionary<string, object> With(IDictionary<string, object> request, string key, object value)
        {
            var copy = request == null ? new Dictionary<string, object>() : new Dictionary<string, object>(request);
            if (value != null) copy[key] = value;
            return copy;
        }
    }

    /// <summary>A call that failed, with the status and the place of its first error.</summary>
    public sealed class FrayException : Exception
    {
        internal FrayException(string message, Json errors) : base(message)
        {
            Errors = errors.Items;
        }

        /// <summary>Every error, in the order of their lines.</summary>
        public IReadOnlyList<Json> Errors { get; }
        /// <summary>bad_input, over_budget, over_limit, cancelled or out_of_memory.</summary>
        public string Status => Errors[0]["status"].Text;
        /// <summary>The cause alone, without the place.</summary>
        public string Reason => Errors[0]["message"].Text;
        public string File => Errors[0]["file"].Text;
        /// <summary>Such as sides.attacker.units[2].type.</summary>
        public string Path => Errors[0]["path"].Text;
        /// <summary>From 1; 0 if unknown.</summary>
        public int Line => (int)Errors[0]["line"].Whole;
        public int Column => (int)Errors[0]["column"].Whole;
        /// <summary>The rule that a refused command breaks; else "".</summary>
        public string Rule => Errors[0].Has("rule") ? Errors[0]["rule"].Text : "";
    }
}
