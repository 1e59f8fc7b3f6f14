// The replies of "battle" and "odds", with types. Each keeps its whole JSON too.
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace FrayEngine
{
    /// <summary>A reply or a part of one.</summary>
    public abstract class Result
    {
        internal Result(Json json)
        {
            Json = json;
        }

        /// <summary>All of it, with the keys that have no property here.</summary>
        public Json Json { get; }

        public override string ToString() => Json.ToString();
    }

    public sealed class Battle : Result
    {
        internal Battle(Json json) : base(json)
        {
            Units = json["units"].Items.Select(unit => new BattleUnit(unit)).ToList();
            var events = json.Has("events") ? json["events"].Items : new List<Json>();
            Events = events.Select(each => new BattleEvent(each)).ToList();
        }

        public string Mode => Json["mode"].Text;
        public ulong Seed => ulong.Parse(Json["seed"].Text, CultureInfo.InvariantCulture);
        /// <summary>Two machines that agree on it agree on the battle.</summary>
        public string Hash => Json["hash"].Text;
        /// <summary>A side, or "draw".</summary>
        public string Winner => Json["winner"].Text;
        public int Rounds => (int)Json["rounds"].Whole;
        public IReadOnlyList<BattleUnit> Units { get; }
        /// <summary>Empty unless the option "events" asks for them.</summary>
        public IReadOnlyList<BattleEvent> Events { get; }
    }

    public abstract class UnitResult : Result
    {
        internal UnitResult(Json json) : base(json) { }

        public string Id => Json["id"].Text;
        public string Side => Json["side"].Text;
        public string Type => Json["type"].Text;
        /// <summary>Its figures before the battle.</summary>
        public long Start => Json["start"].Whole;
    }

    public sealed class BattleUnit : UnitResult
    {
        internal BattleUnit(Json json) : base(json) { }

        /// <summary>The living, routed ones too.</summary>
        public long Figures => Json["figures"].Whole;
        public bool Routed => Json["routed"].Flag;
    }

    public sealed class BattleEvent : Result
    {
        internal BattleEvent(Json json) : base(json) { }

        public string Event => Json["event"].Text;
        public int Round => (int)Json["round"].Whole;
        /// <summary>A unit's id, or null.</summary>
        public string Actor => Json["actor"].IsNull ? null : Json["actor"].Text;
        public string Target => Json["target"].IsNull ? null : Json["target"].Text;
        public long Losses => Json["losses"].Whole;
    }

    public sealed class Odds : Result
    {
        internal Odds(Json json) : base(json)
        {
            Wins = json["wins"].Members.ToDictionary(side => side.Key, side => new Chance(side.Value));
            Units = json["units"].Items.Select(unit => new OddsUnit(unit)).ToList();
        }

        /// <summary>"sampled" or "exact".</summary>
        public string Method => Json["method"].Text;
        public long Trials => Json["trials"].Whole;
        /// <summary>By side, and for "draw".</summary>
        public IReadOnlyDictionary<string, Chance> Wins { get; }
        public IReadOnlyList<OddsUnit> Units { get; }
    }

    /// <summary>A chance from 0 to 1, and the ends of its 95% interval.</summary>
    public sealed class Chance : Result
    {
        internal Chance(Json json) : base(json) { }

        public double P => Json["p"].Number;
        public double Low => Json["low"].Number;
        public double High => Json["high"].Number;
    }

    public sealed class OddsUnit : UnitResult
    {
        internal OddsUnit(Json json) : base(json) { }

        /// <summary>The mean and the standard deviation of its living figures.</summary>
        public double Mean => Json["mean"].Number;
        public double Sd => Json["sd"].Number;
    }
}
