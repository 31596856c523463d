// MT5's economic calendar, in UTC, with a file for each four weeks.
#define CALENDAR_SPAN    (28 * 86400)
#define CALENDAR_AHEAD   (14 * 86400)
#define CALENDAR_SPANS   14
#define CALENDAR_SECONDS 600

datetime calendarDueAt = 0;
datetime olderDueAt = 0;
int      olderWritten = 0;

void ForgetCalendar()
{
   calendarDueAt = 0;
   olderDueAt = 0;
   olderWritten = 0;
}

string ImpactOf(MqlCalendarEvent &news)
{
   if(news.type == CALENDAR_TYPE_HOLIDAY) return "holiday";
   if(news.importance == CALENDAR_IMPORTANCE_HIGH) return "high";
   return news.importance == CALENDAR_IMPORTANCE_MODERATE ? "medium" : "low";
}

// The calendar keeps a figure times a million, and the least long for none.
string Figure(long value, MqlCalendarEvent &news)
{
   if(value == LONG_MIN) return Txt("");
   string text = DoubleToString(value / 1000000.0, (int)news.digits);
   if(news.multiplier == CALENDAR_MULTIPLIER_THOUSANDS) text += "K";
   if(news.multiplier == CALENDAR_MULTIPLIER_MILLIONS) text += "M";
   if(news.multiplier == CALENDAR_MULTIPLIER_BILLIONS) text += "B";
   if(news.multiplier == CALENDAR_MULTIPLIER_TRILLIONS) text += "T";
   if(news.unit == CALENDAR_UNIT_PERCENT) text += "%";
   return Txt(text);
}

// The calendar gives every time by the server's present offset, whatever that was on the day.
// A file vouches for its whole span, so none is written if the calendar fails or has nothing.
bool WriteCalendarSpan(long span, datetime utc)
{
   long from = span * CALENDAR_SPAN;
   long until = ((long)utc + CALENDAR_AHEAD) / 86400 * 86400;
   if(until > from + CALENDAR_SPAN) until = from + CALENDAR_SPAN;
   if(until <= from) return true;
   long ahead = (long)MathRound(((long)TimeTradeServer() - (long)TimeGMT()) / 900.0) * 900;
   MqlCalendarValue values[];
   ResetLastError();
   CalendarValueHistory(values, (datetime)(from - 86400), (datetime)(until + 86400));
   if(GetLastError() != 0 || ArraySize(values) == 0 || !BeginFile(utc)) return false;

   Row("calendar" + When((datetime)from) + When((datetime)until));
   for(int i = 0; i < ArraySize(values) && !writeFailed; i++)
   {
      MqlCalendarEvent   news;
      MqlCalendarCountry country;
      if(!CalendarEventById(values[i].event_id, news) || !CalendarCountryById((long)news.country_id, country))
      {
         writeFailed = true;
         break;
      }
      bool isTimed = news.time_mode == CALENDAR_TIMEMODE_DATETIME || news.time_mode == CALENDAR_TIMEMODE_TENTATIVE;
      long time = (long)values[i].time - ahead;
      if(!isTimed) time = (time + 43200) / 86400 * 86400;
      if(time < from || time >= until) continue;
      Row("event" + Int((long)values[i].id) + When((datetime)time) + Txt(isTimed ? "timed" : "day")
          + Txt(country.currency) + Txt(ImpactOf(news)) + Txt(news.name) + Figure(values[i].actual_value, news)
          + Figure(values[i].forecast_value, news) + Figure(values[i].prev_value, news));
   }
   return EndFile("calendar-" + IntegerToString(from) + ".tsv");
}

// The spans from yesterday on are kept fresh. The past year may need a download, so it waits for a quiet moment.
void WriteCalendarIfDue(datetime utc)
{
   long first = ((long)utc - 86400) / CALENDAR_SPAN;
   if(utc >= calendarDueAt)
   {
      bool isWritten = WriteCalendarSpan(first, utc) && WriteCalendarSpan(first + 1, utc);
      calendarDueAt = utc + CALENDAR_SECONDS;
      if(!isWritten) olderDueAt = calendarDueAt;
   }
   else if(olderWritten < CALENDAR_SPANS && utc >= olderDueAt && IsQuiet())
   {
      if(WriteCalendarSpan(first - 1 - olderWritten, utc)) olderWritten++;
      else olderDueAt = utc + CALENDAR_SECONDS;
   }
}
