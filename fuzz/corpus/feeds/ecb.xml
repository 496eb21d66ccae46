<g:Envelope><Cube><Cube time='2026-03-02'><Cube currency='USD' rate='1.5'/></Cube></Cube></g:Envelope>
