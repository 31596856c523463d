// The exporter as an MT5 service. It needs no chart, so it outlasts a change to a broker that lacks the chart's symbol.
#property service
#property description "Writes this account's history and open positions to files for Pipbook. It never trades."
#property version "2.00"

// The Expert Advisor may be running too, and writes to a draft of another name.
#define DRAFT_FILE "service.tmp"
#include "PipbookMT5.mqh"

// A service has no timer. Export does its work once in each second, however often it is called.
void OnStart()
{
   while(!IsStopped())
   {
      Export();
      Sleep(250);
   }
}
