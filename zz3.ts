import fs from "node:fs";
import { Device } from "./scripts/browser/device";
import { Ui } from "./scripts/browser/ui";
const d=await Device.launch(); await new Promise(r=>setTimeout(r,2500));
await (await d.openSheet()).page.close();
const cdp=await d.context.newCDPSession(d.context.pages()[0]);
const ev:any[]=[]; cdp.on("Tracing.dataCollected",e=>{for(const x of e.value)ev.push(x)});
await cdp.send("Tracing.start",{traceConfig:{includedCategories:["toplevel","devtools.timeline","v8","blink","cc","viz","ui","views","navigation","browser","devtools","v8.execute","fonts","disabled-by-default-v8.compile"]}});
const s=await d.openSheet(); const ui=new Ui(s.page); await ui.foldedPanel.waitFor();
for(let k=0;k<2;k++){await s.damage(14); await ui.enterTotal(2); await ui.prompt.getByText("2d8").first().waitFor(); await ui.enterTotal(9); await s.page.getByRole("button",{name:"Done"}).click(); await s.heal(14); await s.sidebar.openHp();}
const done=new Promise(r=>cdp.on("Tracing.tracingComplete",r)); await cdp.send("Tracing.end"); await done;
const tn:any={}; for(const e of ev) if(e.name=="thread_name") tn[e.pid+":"+e.tid]=e.args.name;
const by:any={}; for(const e of ev) if(e.ph=="X"&&e.tdur!=null)(by[e.pid+":"+e.tid]??=[]).push(e);
const self:any={}, cnt:any={};
for(const k in by){const l=by[k].sort((a:any,b:any)=>a.ts-b.ts||b.dur-a.dur); const st:any[]=[]; for(const e of l){ while(st.length&&st.at(-1).ts+st.at(-1).dur<=e.ts)st.pop(); e.key=tn[k]+" "+e.name+" "+(e.args?.src_file?.split("/").pop()??""); self[e.key]=(self[e.key]??0)+e.tdur; cnt[e.key]=(cnt[e.key]??0)+1; if(st.length) self[st.at(-1).key]-=e.tdur; st.push(e);} }
for(const [k,v] of Object.entries(self).sort((a:any,b:any)=>b[1]-a[1]).slice(0,50) as any) console.log((v/1000).toFixed(0),cnt[k],k);
await d.close();
